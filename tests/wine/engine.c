/* A Go engine that agrees to everything, and resigns when it is asked for a move. */
#include <stdio.h>
#include <string.h>

int main(void) {
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        printf("= %s\n\n", strstr(line, "genmove ") ? "resign" : "");
        fflush(stdout);
    }
}
