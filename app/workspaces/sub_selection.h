#pragma once

#include "core/base/value.h"

#include <QString>

namespace sightline {

/// Something other than things that can be selected in a view, such as cells. The Edit menu tries it first.
class SubSelection {
public:
    virtual ~SubSelection() = default;

    [[nodiscard]] virtual bool isEmpty() const = 0;
    /// For the clipboard.
    [[nodiscard]] virtual Value copy() const = 0;
    virtual void erase(const QString& label) = 0;
    /// False if the copy is not one of its own.
    virtual bool paste(const QString& label, const Value& copy) = 0;
};

} // namespace sightline
