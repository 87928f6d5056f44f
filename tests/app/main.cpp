#include "app/window/main_window.h"
#include "tests/app/autosaver.h"
#include "tests/support/suites.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application{argc, argv};
    // The settings of whoever runs the tests are left alone, by the editors that the tests start too.
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    QApplication::setOrganizationName("Sightline tests");
    sightline::applyChosenTheme();
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "--scribble")
        return sightline::test::scribble(arguments.value(2), arguments.value(3));
    qputenv("XDG_DATA_HOME", settings.path().toLocal8Bit());
    return sightline::test::runSuite(QApplication::arguments());
}
