#pragma once

#include "app/document/open_document.h"

class QToolBar;

namespace sightline {

class NumberBox;
class NumberSlider;

/// The part of the toolbar that edits the grid in view: its diagonal cost and its size.
class GridSettings : public QObject {
    Q_OBJECT
public:
    GridSettings(OpenDocument& document, QToolBar& bar);

    void show(const std::string& gridName);

private:
    void resize(int axis, double cells);

    OpenDocument& m_open;
    std::string m_gridName;
    NumberSlider* m_diagonal;
    NumberBox* m_size;
};

} // namespace sightline
