#include "app/workspaces/editing_slider.h"

#include "widgets/common/number_slider.h"

namespace sightline {

void editBySlider(NumberSlider& slider, EditSink& sink, const QString& label,
                  std::function<void(Document&, double)> set) {
    QObject::connect(&slider, &NumberSlider::grabbed, &slider, [&sink, label] { sink.beginDrag(label); });
    QObject::connect(&slider, &NumberSlider::released, &slider, [&sink] { sink.endDrag(); });
    QObject::connect(&slider, &NumberSlider::misread, &slider, [&sink](const QString& reason) { sink.refuse(reason); });
    QObject::connect(&slider, &NumberSlider::changed, &slider,
                     [&slider, &sink, label, set = std::move(set)](double number) {
                         Document edited = sink.document();
                         set(edited, number);
                         slider.isHeld() ? sink.dragTo(std::move(edited)) : sink.apply(label, std::move(edited));
                     });
}

} // namespace sightline
