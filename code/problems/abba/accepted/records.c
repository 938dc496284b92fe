// Chapter 10's two counts of records.
#include "10-records/records.h"
#include "problems/abba/answer.h"

int main(void) { return answer_by(records_value); }
