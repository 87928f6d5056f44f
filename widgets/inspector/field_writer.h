#pragma once

#include "core/base/result.h"
#include "widgets/inspector/inspector_rows.h"

#include <functional>

namespace sightline {

/// Changes one row's field in every selected thing, as one undo step.
class FieldWriter {
public:
    using Change = std::function<Value(const Value& old)>;

    FieldWriter(EditSink& sink, InspectorRow row) : m_sink(&sink), m_row(std::move(row)) {}

    [[nodiscard]] EditSink& sink() const { return *m_sink; }
    [[nodiscard]] QString undoLabel() const;
    [[nodiscard]] Result<Document> changed(Document document, const Change& change) const;

    void change(const Change& change) const;
    void set(const Value& value) const;
    void reset() const;

private:
    EditSink* m_sink;
    InspectorRow m_row;
};

/// A sensible amount for one notch of the wheel, an arrow key or a few pixels of scrubbing.
double stepFor(const Property& property);

} // namespace sightline
