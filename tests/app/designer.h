#pragma once

#include "app/window/main_window.h"
#include "core/analysis/explain/explanation.h"
#include "tests/support/helpers.h"

#include <QMessageBox>
#include <QTemporaryDir>

#include <deque>

namespace sightline::test {

/// Works the real window with the mouse and the keyboard. Each action returns once its results are shown.
class Designer {
public:
    /// With no file, it stays on the start page.
    explicit Designer(const QString& file = {});

    [[nodiscard]] MainWindow& window() { return m_window; }
    [[nodiscard]] const Document& document() { return m_window.document().document(); }
    [[nodiscard]] const Selection& selection() { return m_window.document().selection(); }
    [[nodiscard]] int undoSteps() { return m_window.document().history().index(); }
    [[nodiscard]] QString scratch(const QString& name) const { return m_folder.filePath(name); }

    /// The visible widget of a type, and of an accessible name or caption if one is given.
    template <class T>
    T& find(const QString& name = {}) {
        for (T* widget : m_window.findChildren<T*>())
            if (widget->isVisible() &&
                (name.isEmpty() || widget->accessibleName() == name || widget->property("text") == name))
                return *widget;
        throw std::runtime_error{std::string{T::staticMetaObject.className()} + " not found: " + name.toStdString()};
    }

    void press(QWidget& widget, QPointF at, Qt::KeyboardModifiers held = {}, Qt::MouseButton button = Qt::LeftButton);
    /// Within the widget that was pressed.
    void moveTo(QPointF at);
    void release();
    void click(QWidget& widget, QPointF at, Qt::KeyboardModifiers held = {});
    void doubleClick(QWidget& widget, QPointF at);
    void drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers held = {});
    void clickButton(const QString& name);
    void clickInOutline(const QString& label);
    /// The entry of the open menu whose text has `part`.
    void clickInMenu(const QString& part);
    /// The same, in the menu of a button.
    void clickUnderButton(const QString& name, const QString& part);
    /// An entry of a drop-down, by the start of its text.
    void choose(const QString& list, const QString& entry);
    void showPage(const QString& title);
    void clickInTable(const QString& table, int row, int column = 0);

    /// Such as "Ctrl+Z".
    void key(const QString& keys, int times = 1);
    /// Into whatever has the focus, with Enter after it.
    void type(const QString& text);
    void typeInto(const QString& field, const QString& text);

    /// Each sees to the next dialog that opens.
    void willChooseFile(const QString& path);
    void willAnswer(QMessageBox::StandardButton answer);
    [[nodiscard]] int dialogsSeen() const { return m_dialogsSeen; }

    [[nodiscard]] const Explanation& why();
    /// The value of the line of Why whose text has `part`.
    [[nodiscard]] std::string whyValue(std::string_view part);
    [[nodiscard]] QString tableText(const QString& table, int row, int column);
    [[nodiscard]] QString clock();
    [[nodiscard]] std::string message();

    /// Undoes everything and redoes it. Both documents must be as they were, and again once saved and reopened.
    void verifyUndoSaveAndReopen();
    void settle();
    /// While it is, an action returns before its results have come, as a hasty designer's would.
    void setHasty(bool isHasty) { m_isHasty = isHasty; }

private:
    /// A virtual display has no window manager to do it after a dialog.
    void takeFocusBack();
    /// Scrolls to a point of a widget, and makes sure that nothing covers it.
    void reach(QWidget& widget, QPointF at);
    [[nodiscard]] QPoint inWindow(QPointF at) const { return (m_origin + at).toPoint(); }

    QTemporaryDir m_folder;
    MainWindow m_window;
    Document m_original;
    QPointF m_origin; ///< Of the widget that was pressed, which an edit may move.
    QPointF m_pointer;
    Qt::KeyboardModifiers m_held;
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_isHasty = false;
    int m_dialogsSeen = 0;
    int m_dialogsSettled = 0;
    std::deque<std::function<void(QDialog&)>> m_dialogActs;
    QTimer m_dialogWatch;
};

} // namespace sightline::test
