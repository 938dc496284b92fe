// The play command: a game in the terminal, with hints and undo.
#include "06-ab-vs-ba/names.h"
#include "abgames/commands.h"
#include "abgames/prompt.h"
#include "abgames/seat.h"
#include "io/page.h"
#include "io/program.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

// boards[turn] is what the person faces; the earlier ones are for undo.
typedef struct {
  Seat seat;
  Board boards[PLAY_LIMIT / 2 + 1];
  size_t turn;
} Match;

static void show_board(const Board *board) {
  size_t across = page_room() / 3;
  for (size_t from = 0; from < board->length; from += across) {
    char letters[3 * PLAY_LIMIT + 1], numbers[3 * PLAY_LIMIT + 1];
    for (size_t i = 0; i < across && from + i < board->length; i++) {
      snprintf(letters + 3 * i, 4, "%3c",
               letter_name(board_letter(board, from + i)));
      snprintf(numbers + 3 * i, 4, "%3zu", (from + i + 1) % 100);
    }
    page_say(from == 0 ? "board" : "", "%s", letters);
    page_say("", "%s", numbers);
  }
}

static void show_help(Seat seat) {
  if (seat.game == TWOS)
    page_say("rules",
             "Empty the board. Type a position and 2 or 3, such as "
             "'4 2', to delete that many equal letters from there.");
  else
    page_say("rules",
             "You are %s. Type the position where %s starts, to "
             "delete it. Whoever can't move loses.",
             player_name(seat.side), seat.side == ABEL ? "an AB" : "a BA");
  page_say("", "Or type hint, undo or quit.");
}

static void make_move(const char *who, Board *board, Move move) {
  Span span = {move.at, move.at + move.count};
  page_board(who, board, span);
  board_delete(board, span);
}

// The computer's move, in AB vs. BA. False if it has none.
static bool reply(Seat seat, Board *board) {
  Seat other = {ABBA, opponent(seat.side)};
  Move move;
  if (!seat_best_move(other, board, &move)) {
    page_say("result", "%s can't move. You win!", player_name(other.side));
    return false;
  }
  make_move(player_name(other.side), board, move);
  return true;
}

// False when the person has won.
static bool take_turn(Match *match, Move move) {
  const Board *before = &match->boards[match->turn];
  Board *board = &match->boards[++match->turn];
  board->length = 0;
  need_memory(board_append(board, before));
  make_move("you", board, move);
  if (match->seat.game == ABBA && !reply(match->seat, board)) return false;
  if (match->seat.game == TWOS && board->length == 0) {
    page_say("result", "The board is empty. You win!");
    return false;
  }
  if (seat_wins(match->seat, before) && !seat_wins(match->seat, board))
    page_say("note",
             "Your move threw the win away. Type undo to try again.");
  return true;
}

static void give_hint(Seat seat, const Board *board) {
  Move move;
  if (!seat_wins(seat, board) || !seat_best_move(seat, board, &move))
    page_say("hint", "No move wins from here%s.",
             seat.game == ABBA ? ", against perfect play" : "");
  else if (seat.game == TWOS)
    page_say("hint", "Try %zu %zu.", move.at + 1, move.count);
  else page_say("hint", "Try %zu.", move.at + 1);
}

// Position 0 wraps round to a huge one, which is off the board.
static bool parse_move(Game game, const char *text, Move *move) {
  char *end = NULL;
  *move = (Move){strtoul(text, &end, 10) - 1, 2};
  if (!isdigit((unsigned char)*text)) return false;
  if (game == ABBA) return *end == '\0';
  text = end + strspn(end, " \t,");
  move->count = strtoul(text, &end, 10);
  return isdigit((unsigned char)*text) && *end == '\0';
}

// A word may be shortened to its first letter.
static bool is_word(const char *text, const char *word) {
  return *text != '\0' && strncasecmp(text, word, strlen(text)) == 0;
}

// False when the game is over.
static bool obey(Match *match, const char *text) {
  const Board *board = &match->boards[match->turn];
  Move move;
  if (!text || is_word(text, "quit")) return false;
  if (is_word(text, "hint")) give_hint(match->seat, board);
  else if (is_word(text, "undo") && match->turn > 0) match->turn--;
  else if (is_word(text, "undo"))
    page_say("sorry", "There is nothing to undo.");
  else if (!parse_move(match->seat.game, text, &move))
    show_help(match->seat);
  else if (seat_objection(match->seat, board, move))
    page_say("sorry", "You can't: %s.",
             seat_objection(match->seat, board, move));
  else return take_turn(match, move);
  return true;
}

static void play_match(Match *match) {
  Seat seat = match->seat;
  show_help(seat);
  if (seat.side == BART && !reply(seat, &match->boards[0])) return;
  if (!seat_wins(seat, &match->boards[0]))
    page_say("note", "This board is lost from the start%s.",
             seat.game == ABBA ? ", against perfect play" : "");
  Prompt prompt = {0};
  do {
    const Board *board = &match->boards[match->turn];
    putchar('\n');
    show_board(board);
    if (!seat_best_move(seat, board, &(Move){0}))
      page_say("result", "You can't move, so you lose. Type %squit.",
               match->turn > 0 ? "undo or " : "");
  } while (obey(match, prompt_ask(&prompt)));
}

static Player side_of(const Request *request) {
  const char *side = request->options[SIDE];
  if (side && request->game == TWOS) die("Twos and Threes has no sides");
  if (!side || strcasecmp(side, "abel") == 0) return ABEL;
  if (strcasecmp(side, "bart") == 0) return BART;
  die("--side must be abel or bart, not '%s'", side);
}

int play(const Request *request) {
  Match match = {.seat = {request->game, side_of(request)}};
  bool seeded = request->options[SEED] != NULL;
  if (request->operand_count > 0) {
    if (seeded) die("--seed deals a board, so give one or the other");
    Input input;
    open_boards(&input, request, PLAY_LIMIT);
    input_board(&input, &match.boards[0]);
    if (input_board(&input, &match.boards[1])) die("play takes one board");
  } else {
    seat_deal(match.seat,
              seeded ? request_seed(request) : (uint64_t)time(NULL),
              &match.boards[0]);
  }
  play_match(&match);
  for (size_t i = 0; i <= PLAY_LIMIT / 2; i++) board_free(&match.boards[i]);
  return 0;
}
