#include "app/window/launch.h"

int main(int argc, char** argv) {
    return sightline::launch(argc, argv);
}
