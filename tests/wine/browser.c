/* A browser that only notes its link. */
#include <stdio.h>

int main(int count, char **arguments) {
    fprintf(fopen("C:\\opened", "ab"), "%s\n", arguments[count - 1]);
}
