#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

/// Standard controls, set up as the theme expects. A role picks a rule of resources/theme/style.qss.
namespace sightline {

void setRole(QWidget* widget, const char* role);

/// Never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
/// As plainLabel, but it is cut off rather than widen its panel.
QLabel* yieldingLabel(const QString& text = {}, const char* role = "");
QToolButton* iconButton(const QString& icon, const QString& name);
QToolButton* textButton(const QString& text, const char* role);

/// A panel with a row layout, to lie over a view.
QFrame* floatingBar();

/// A widget or a layout, to go in a row or a column.
struct LayoutItem {
    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
    Qt::Alignment alignment;

    constexpr LayoutItem() = default;
    LayoutItem(QWidget* item, int share = 0, Qt::Alignment side = {}) : widget(item), stretch(share), alignment(side) {}
    LayoutItem(QLayout* item, int share = 0) : layout(item), stretch(share) {}
};
/// Takes the room that the other items leave.
inline constexpr LayoutItem flexibleSpace;
using LayoutItems = std::initializer_list<LayoutItem>;

/// `owner` is null for a layout that goes in another.
QVBoxLayout* column(QWidget* owner, QMargins margins = {}, int spacing = 0, LayoutItems items = {});
QHBoxLayout* row(QWidget* owner, QMargins margins = {}, int spacing = 0, LayoutItems items = {});
/// Gives `area` a content that takes its width.
void scrollVertically(QScrollArea& area, QWidget* content);

/// Whether keys go into a field of text.
bool isTyping();
/// Makes the field with the focus hand over what has been typed in it. Call it before anything that does not take the
/// focus changes the document or the selection, or the typing would land on whatever is there by then.
void finishTyping();
/// One over the other, with a line between that can be dragged. `upper` starts with that share of the height.
QWidget* stacked(QWidget* upper, QWidget* lower, double share);
/// `view` under `heading`.
QWidget* titled(QLabel* heading, QWidget* view);

} // namespace sightline
