#include "tests/app/autosaver.h"

#include "app/window/file_bars.h"
#include "app/window/main_window.h"

#include <QApplication>

#include <iostream>

namespace sightline::test {

int scribble(const QString& mode, const QString& file) {
    MainWindow window;
    window.bars().keepWorkSafe();
    window.files().open(file);
    for (int rate = 1; mode == "save" || rate <= 3; ++rate) {
        Document edited = window.document().document();
        for (std::size_t index = 0; index < edited.weapons.size(); ++index)
            edited.weapons.edit(index).value.rpm = rate;
        window.document().apply("Scribble", std::move(edited));
        if (mode == "save" && !window.files().save())
            return 1;
        std::cout << rate << '\n' << std::flush;
    }
    return QApplication::exec();
}

} // namespace sightline::test
