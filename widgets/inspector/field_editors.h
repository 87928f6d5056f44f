#pragma once

#include "widgets/inspector/field_writer.h"

class QWidget;

namespace sightline {

/// The control for one kind of value.
struct FieldEditor {
    QWidget* widget = nullptr;
    std::function<void(const InspectorRow&)> show;
    bool isTall = false; ///< It goes under its label, across the panel.
};

FieldEditor editorFor(const InspectorRow& row, const FieldWriter& writer);

} // namespace sightline
