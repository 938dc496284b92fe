// Which of the book's two games is meant.
#ifndef BASE_GAME_H
#define BASE_GAME_H

typedef enum { TWOS, ABBA } Game;

#endif
