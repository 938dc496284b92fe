// Which of the book's two games is meant.
#ifndef IO_GAME_H
#define IO_GAME_H

typedef enum { TWOS, ABBA } Game;

#endif
