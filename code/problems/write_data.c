// Usage: write-data twos|abba. Writes a package's secret inputs into the
// current folder, each with a line on what it is for. Prints the time
// limit.
#include "io/program.h"
#include "judge/contest.h"
#include "judge/schedule.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// The most letters in each subtask of Twos and Threes.
static const size_t SUBTASKS[] = {15, 300, 6000, 1000000};

// For its first subtask: the smallest boards that break a tempting rule.
static const struct {
  const char *letters, *purpose;
} TRAPS[] = {
    {"A", "The shortest board, with no long run on either side."},
    {"AA", "The shortest board that can be won."},
    {"ABA", "Blocked by a gap of more than k flags."},
    {"AAAA", "Taking three letters first loses."},
    {"AABB", "Emptying the left part moves the right one."},
    {"AABBA", "Deleting the leftmost long run loses."},
    {"ABBAA", "Deleting the rightmost long run loses."},
    {"ABBABB", "Only the last cut works."},
    {"ABBAAB", "Lost, by a gap that crosses the seam."},
    {"ABBABBA", "Won, though its middle run is short."},
    {"ABBABAAB", "Neither the first cut nor the last works."},
};

typedef struct {
  char folder[16];
  size_t cases;
} Group;

static FILE *create(const Group *group, const char *name) {
  char path[128];
  snprintf(path, sizeof path, "%s/%s", group->folder, name);
  FILE *file = fopen(path, "w");
  if (!file) die("%s: can't write: %s", path, strerror(errno));
  return file;
}

static void finish(FILE *file) {
  if (fclose(file) != 0) die("can't write the data: %s", strerror(errno));
}

static FILE *create_for_case(const Group *group, const Trial *trial,
                             const char *ending) {
  char name[64];
  snprintf(name, sizeof name, "%03zu-%s.%s", group->cases, trial->name,
           ending);
  return create(group, name);
}

static bool write_case(void *context, const Trial *trial) {
  Group *group = context;
  group->cases++;
  FILE *input = create_for_case(group, trial, "in");
  trial_save(trial, input);
  finish(input);
  FILE *description = create_for_case(group, trial, "desc");
  fprintf(description, "%s Boards: %zu; letters: %zu.\n", trial->purpose,
          trial->count, trial_letters(trial));
  finish(description);
  return true;
}

static void write_traps(Group *group) {
  Board board = {0};
  for (size_t i = 0; i < sizeof TRAPS / sizeof *TRAPS; i++) {
    need_memory(board_spell(&board, TRAPS[i].letters));
    write_case(group, &(Trial){TWOS, &board, 1, "small", TRAPS[i].purpose});
  }
  board_free(&board);
}

static Schedule schedule_for(Group *group, Game game, size_t size) {
  return (Schedule){{.game = game}, size, {1}, write_case, group};
}

static void write_subtask(size_t number) {
  Group group = {"", 0};
  snprintf(group.folder, sizeof group.folder, "subtask%zu", number + 1);
  if (mkdir(group.folder, 0777) != 0)
    die("%s: can't make it: %s", group.folder, strerror(errno));
  FILE *settings = create(&group, "testdata.yaml");
  fprintf(settings, "input_validator_flags: \"%zu\"\n", SUBTASKS[number]);
  finish(settings);
  if (number == 0) write_traps(&group);
  Schedule schedule = schedule_for(&group, TWOS, SUBTASKS[number]);
  send_largest(&schedule);
}

static void write_abba(void) {
  Group group = {".", 0};
  Schedule schedule = schedule_for(&group, ABBA, most_letters(ABBA));
  send_all(&schedule);
}

int main(int argc, char **argv) {
  program_name = "write-data";
  if (argc != 2) die("usage: write-data twos|abba");
  Game game = strcmp(argv[1], "twos") == 0 ? TWOS : ABBA;
  if (game == ABBA) write_abba();
  else
    for (size_t i = 0; i < sizeof SUBTASKS / sizeof *SUBTASKS; i++)
      write_subtask(i);
  printf("%d\n", judges_seconds(game));
  finish(stdout);
  return 0;
}
