#include "core/model/check.h"

namespace sightline {

Check Check::firstQuestion() const {
    Check question = *this;
    question.versus.reset();
    question.compare = {};
    question.min = question.max = std::nullopt;
    question.equals = {};
    return question;
}

Check Check::secondQuestion() const {
    Check question = firstQuestion();
    for (const auto& [own, other] : {std::pair{&question.scene, &versus->scene},
                                     {&question.weapon, &versus->weapon},
                                     {&question.grid, &versus->grid},
                                     {&question.of, &versus->of},
                                     {&question.target, &versus->target},
                                     {&question.part, &versus->part}})
        if (!other->empty())
            *own = *other;
    question.measure = versus->measure.value_or(measure);
    question.at = versus->at ? versus->at : at;
    question.distance = versus->distance.value_or(distance);
    question.count = versus->count.isNull() ? count : versus->count;
    return question;
}

} // namespace sightline
