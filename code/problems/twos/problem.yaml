problem_format_version: legacy
name: Twos and Threes
uuid: 4b968a46-e3a2-46ca-b684-477418114019
source: Two Games on a String, after "Good Game" (Canadian Computing Olympiad 2022)
validation: custom
limits:
  memory: 1024
  output: 16
