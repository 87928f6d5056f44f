#pragma once

#include <QBoxLayout>
#include <QLabel>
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

QVBoxLayout* column(QWidget* owner, QMargins margins = {}, int spacing = 0);
QHBoxLayout* row(QWidget* owner, QMargins margins = {}, int spacing = 0);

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
