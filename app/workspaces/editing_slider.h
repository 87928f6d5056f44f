#pragma once

#include "widgets/common/edit_sink.h"

#include <functional>

namespace sightline {

class NumberSlider;

/// Lets a slider edit the document. `set` puts a number in its place. A whole drag is one undo step, and so is each
/// number that is typed.
void editBySlider(NumberSlider& slider, EditSink& sink, const QString& label,
                  std::function<void(Document&, double)> set);

} // namespace sightline
