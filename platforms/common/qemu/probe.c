/* A plugin that only shows that QEMU could load it. */
#include <stdio.h>
#include <stdlib.h>

#include "plugin.h"

bool plugin_install(void) {
    fputs("sigbench: the plugin was loaded\n", stderr);
    _Exit(EXIT_SUCCESS);
}

void plugin_translate(struct qemu_plugin_tb *block) {
    (void)block;
}

void plugin_exit(void) {
}
