#pragma once

#include "core/model/schema/properties.h"
#include "widgets/common/edit_sink.h"

namespace sightline {

/// The one thing of a table that a workspace shows. It stays while other things are selected.
class CurrentThing {
public:
    /// Empty if the table is.
    [[nodiscard]] const std::string& name() const { return m_name; }

    /// Takes the first selected thing among `names`, or the one that holds it. True if that is another thing, and not
    /// the same one renamed.
    bool follow(const Path& table, const std::vector<std::string>& names, const Selection& selection);
    bool follow(const Path& table, const EditSink& sink) {
        return follow(table, namesIn(sink.document(), table), sink.selection());
    }

private:
    std::string m_name;
    std::vector<std::string> m_names;
};

} // namespace sightline
