problem_format_version: legacy
name: AB vs. BA
uuid: 83ea1a77-5a4b-426b-b94f-7a596c5ff6d6
source: Two Games on a String, after problem C of AtCoder Grand Contest 078
validation: custom
limits:
  memory: 1024
