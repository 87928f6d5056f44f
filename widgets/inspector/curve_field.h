#pragma once

#include "core/model/schema/properties.h"
#include "widgets/common/edit_sink.h"

#include <QWidget>

namespace sightline {

class CurveEditor;
class NumberBox;

/// A small plot to drag a curve's keys in, over the same keys for typing.
class CurveField : public QWidget {
    Q_OBJECT

public:
    explicit CurveField(EditSink& sink);

    void showCurve(const Property& property);

private:
    void addKeyBox();

    EditSink& m_sink;
    Path m_field;
    CurveEditor* m_plot;
    std::vector<NumberBox*> m_keys;
};

} // namespace sightline
