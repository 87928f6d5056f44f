#include "app/window/application.h"
#include "app/window/launch.h"

int main(int argc, char** argv) {
    const sightline::Application application{argc, argv};
    return sightline::launch(QApplication::arguments());
}
