// The one reader of boards. It owns the grammar and the error messages.
//
// Input that starts with a digit or a sign is in the game's judge
// format, where a board may be wrapped over lines, since its length is
// declared. Any other input is bare boards, one a line. The reader stops
// at the first fault, and leaves its place and cause in reader->scanner.
#ifndef IO_READER_H
#define IO_READER_H

#include "base/board.h"
#include "io/game.h"
#include "io/scanner.h"

// The most letters that a board may have, for a verdict or a value, and
// for a list of moves.
enum { VERDICT_LIMIT = 2000000000, MOVES_LIMIT = 100000000 };

// Packs the letters at the start of `text` (A, B, a or b) into `words`,
// as a Board holds them, and returns how many there were. It may read 63
// bytes past the first byte that isn't a letter, and write one spare word.
typedef size_t Packer(const char *text, uint64_t *words);

// The plain Packer, which takes one byte at a time.
size_t pack_bytes(const char *text, uint64_t *words);

// What a reader accepts, and how it packs.
typedef struct {
  Game game;
  bool bare_only; // refuse the judge's format
  size_t limit;   // the most letters in a board
  Packer *pack;
} Grammar;

typedef struct {
  Grammar grammar;
  enum { LAYOUT_UNKNOWN, LAYOUT_BARE, LAYOUT_JUDGE } layout;
  int64_t promised; // how many boards the judge's format announced
  int64_t boards;   // how many have been read
  bool brief;       // the last was short, so the next is likely to be usual
  Board usual;      // one that io/usual.h has read, held in `words`
  uint64_t words[(SCANNER_BUFFER + SCANNER_MARGIN) / WORD_BITS + 1];
  Scanner scanner;
} Reader;

// Takes the next letters of a board. Every chunk but a board's last has
// a multiple of 64 letters. Returns false when memory runs out.
typedef bool ChunkSink(void *context, const Board *chunk);

void reader_init(Reader *reader, Source source, Grammar grammar);

// Sends the next board to `sink`, in chunks. True if it was whole and
// sound. False at the end of the input or at a fault; scanner_failed
// tells which. After false, don't call it again.
bool reader_stream(Reader *reader, ChunkSink *sink, void *context);

// The same, but collects the letters in *board.
bool reader_board(Reader *reader, Board *board);

#endif
