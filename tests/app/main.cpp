#include "app/window/main_window.h"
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
    return sightline::test::runSuite(QApplication::arguments());
}
