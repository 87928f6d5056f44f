#include "tests/app/designer.h"

#include "widgets/common/notice.h"
#include "widgets/common/result_table.h"
#include "widgets/why/why_panel.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <fmt/format.h>

namespace sightline::test {

Designer::Designer(const QString& file) {
    QTest::failOnWarning(QRegularExpression{"^Q(Painter|Object|Layout|Widget|Image|Action)"});
    QSettings{}.remove("views"); // Tests share files, and none may start with the camera that another left.
    m_window.resize(1366, 768);
    if (!file.isEmpty() && !m_window.files().open(file))
        throw std::runtime_error{"could not open " + file.toStdString()};
    while (m_window.files().isReading())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    m_original = document();
    m_window.show();
    if (!QTest::qWaitForWindowExposed(&m_window))
        throw std::runtime_error{"the window did not appear"};
    settle();

    // A dialog that no test expected is cancelled, so that a failure never hangs.
    m_dialogWatch.callOnTimeout([this] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        ++m_dialogsSeen;
        if (m_dialogActs.empty()) {
            dialog->reject();
            return;
        }
        // Not from this timer, which could not fire again for a dialog that the act opens.
        QTimer::singleShot(0, dialog, [dialog, act = m_dialogActs.front()] { act(*dialog); });
        m_dialogActs.pop_front();
    });
    m_dialogWatch.start(std::chrono::milliseconds{20});
}

void Designer::press(QWidget& widget, QPointF at, Qt::KeyboardModifiers held, Qt::MouseButton button) {
    reach(widget, at);
    m_held = held;
    m_button = button;
    m_pointer = at;
    QTest::mouseMove(m_window.windowHandle(), inWindow(at));
    QTest::mousePress(m_window.windowHandle(), button, held, inWindow(at));
    settle();
}

void Designer::moveTo(QPointF at) {
    for (const QPointF point : {(m_pointer + at) / 2, at})
        QTest::mouseEvent(QTest::MouseMove, m_window.windowHandle(), Qt::NoButton, m_held, inWindow(point));
    m_pointer = at;
    settle();
}

void Designer::release() {
    QTest::mouseRelease(m_window.windowHandle(), m_button, m_held, inWindow(m_pointer));
    settle();
}

void Designer::click(QWidget& widget, QPointF at, Qt::KeyboardModifiers held) {
    reach(widget, at);
    QTest::mouseClick(m_window.windowHandle(), Qt::LeftButton, held, inWindow(at));
    settle();
}

void Designer::doubleClick(QWidget& widget, QPointF at) {
    reach(widget, at);
    QTest::mouseDClick(m_window.windowHandle(), Qt::LeftButton, {}, inWindow(at));
    settle();
}

void Designer::drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers held) {
    press(widget, from, held);
    moveTo(to);
    release();
}

void Designer::clickButton(const QString& name) {
    auto& button = find<QAbstractButton>(name);
    // A check box that is stretched across a row takes clicks only near its box.
    click(button, button.inherits("QCheckBox") ? QPoint{8, button.height() / 2} : button.rect().center());
}

void Designer::clickInOutline(const QString& label) {
    auto& list = find<QListView>("Outline");
    const QModelIndexList found =
        list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, label, 1, Qt::MatchExactly);
    if (found.empty())
        throw std::runtime_error{"not in the outline: " + label.toStdString()};
    list.scrollTo(found.front());
    click(*list.viewport(), list.visualRect(found.front()).center());
}

void Designer::clickInMenu(const QString& part) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    const QList<QAction*> entries = menu ? menu->actions() : QList<QAction*>{};
    const auto entry = std::ranges::find_if(entries, [&](const QAction* each) { return each->text().contains(part); });
    if (entry == entries.end())
        throw std::runtime_error{"not in a menu: " + part.toStdString()};
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*entry).center());
    settle();
}

void Designer::clickUnderButton(const QString& name, const QString& part) {
    // The click on the button does not return until its menu has closed.
    QTimer::singleShot(0, &m_window, [this, part] { clickInMenu(part); });
    clickButton(name);
}

void Designer::choose(const QString& list, const QString& entry) {
    auto& box = find<QComboBox>(list);
    click(box, box.rect().center());
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int above = box.findText(entry, Qt::MatchStartsWith); above > 0; --above)
        QTest::keyClick(box.view(), Qt::Key_Down);
    QTest::keyClick(box.view(), Qt::Key_Return);
    settle();
}

void Designer::showPage(const QString& title) {
    auto* tabs = m_window.findChild<QTabBar*>("pageTabs");
    for (int tab = 0; tab < tabs->count(); ++tab)
        if (tabs->tabText(tab) == title)
            click(*tabs, tabs->tabRect(tab).center());
}

void Designer::clickInTable(const QString& table, int row, int column) {
    auto& view = find<QTableView>(table);
    const QModelIndex index = view.model()->index(row, column);
    view.scrollTo(index);
    click(*view.viewport(), view.visualRect(index).center());
}

void Designer::key(const QString& keys, int times) {
    const QKeyCombination combination = QKeySequence{keys}[0];
    for (int time = 0; time < times; ++time) {
        takeFocusBack();
        QTest::keyClick(m_window.windowHandle(), combination.key(), combination.keyboardModifiers());
    }
    settle();
}

void Designer::type(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    settle();
}

void Designer::typeInto(const QString& field, const QString& text) {
    auto& edit = find<QLineEdit>(field);
    click(edit, {20, edit.height() / 2.0});
    key("Ctrl+A");
    type(text);
}

void Designer::willChooseFile(const QString& path) {
    m_dialogActs.emplace_back([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        dialog.findChild<QListView*>("listView")->clearSelection();
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Designer::willAnswer(QMessageBox::StandardButton answer) {
    m_dialogActs.emplace_back([answer](QDialog& dialog) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(answer), Qt::LeftButton);
    });
}

const Explanation& Designer::why() {
    return find<WhyPanel>().explanation();
}

std::string Designer::whyValue(std::string_view part) {
    for (const Reason& reason : why().reasons)
        if (reason.text.find(part) != std::string::npos)
            return reason.value;
    return fmt::format("no line has [{}] under [{}]", part, why().title);
}

QString Designer::tableText(const QString& table, int row, int column) {
    return find<QTableView>(table).model()->index(row, column).data().toString();
}

QString Designer::clock() {
    return find<QLabel>("Clock").text().simplified();
}

std::string Designer::message() {
    std::string all;
    for (const Notice* notice : m_window.findChildren<Notice*>())
        if (notice->isVisible())
            all += notice->text().toStdString();
    return all;
}

void Designer::verifyUndoSaveAndReopen() {
    const Document edited = document();
    const int steps = undoSteps();
    QVERIFY(edited != m_original);
    const std::array versions{std::tuple{"Ctrl+Z", scratch("undone.sightline"), m_original},
                              std::tuple{"Ctrl+Y", scratch("redone.sightline"), edited}};
    for (const auto& [keys, path, expected] : versions) {
        key(keys, steps);
        QVERIFY2(document() == expected, keys);
        willChooseFile(path);
        key("Ctrl+Shift+S");
    }
    for (const auto& [keys, path, expected] : versions) {
        willChooseFile(path);
        key("Ctrl+O");
        QVERIFY2(document() == expected, qPrintable(path));
    }
}

void Designer::takeFocusBack() {
    // The display may say only later that the focus went with a dialog.
    if (std::exchange(m_dialogsSettled, m_dialogsSeen) != m_dialogsSeen)
        QGuiApplication::sync();
    if (m_window.isVisible() && !QApplication::activePopupWidget() && !m_window.isActiveWindow()) {
        m_window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&m_window);
    }
}

void Designer::settle() {
    takeFocusBack();
    QCoreApplication::processEvents();
    if (m_isHasty)
        return;
    // Qt Test's watchdog ends a wait that never would, and shows what the workers were doing.
    while (!QTest::qWaitFor([this] { return !m_window.document().workload().isBusy(); }))
        continue;
    // A change of layout climbs one level of widgets with each pass.
    constexpr int deepestNesting = 12;
    for (int pass = 0; pass < deepestNesting; ++pass)
        QCoreApplication::processEvents();
}

void Designer::reach(QWidget& widget, QPointF at) {
    for (QScrollArea* area : m_window.findChildren<QScrollArea*>())
        if (area->widget()->isAncestorOf(&widget))
            area->ensureWidgetVisible(&widget);
    m_origin = widget.mapTo(&m_window, QPointF{});
    const QWidget* found = m_window.childAt(inWindow(at));
    if (!found || !widget.isAncestorOf(found))
        throw std::runtime_error{fmt::format("{}, {} of a {} of {} x {} is out of the mouse's reach, under a {}",
                                             at.x(), at.y(), widget.metaObject()->className(), widget.width(),
                                             widget.height(), found ? found->metaObject()->className() : "void")};
}

} // namespace sightline::test
