/* power_up LIBRARY FOLDER: starts a simulator once, so that the files that it reads can be seen. */
#include <dlfcn.h>
#include <stdlib.h>

#include "simulator/simulator.h"

int main(int count, char **words) {
    void *library = count == 3 ? dlopen(words[1], RTLD_NOW) : NULL;
    const sigbench_simulator_api *api = library ? dlsym(library, SIMULATOR_SYMBOL) : NULL;
    if (api == NULL) {
        return EXIT_FAILURE;
    }
    api->reset(api->power_up(words[2], 1));
    return EXIT_SUCCESS;
}
