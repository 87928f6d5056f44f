#include "app/window/launch.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application{argc, argv};
    return sightline::launch(QApplication::arguments());
}
