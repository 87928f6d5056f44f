#pragma once

#include "app/workspaces/workspace.h"
#include "widgets/grid/grid_tools.h"

namespace sightline {

/// The cells that are selected in a grid, and the clipboard's way to and from them.
class CellSelection final : public QObject, public SubSelection {
    Q_OBJECT
public:
    explicit CellSelection(EditSink& sink) : m_sink(sink) {}

    /// The selection is dropped if this is another grid, or it no longer reaches that far.
    void follow(const std::string& gridName);
    void set(std::optional<CellMark> mark) { m_mark = std::move(mark); }
    [[nodiscard]] const std::optional<CellMark>& mark() const { return m_mark; }
    /// Gives the cell under the pointer, where what is pasted goes. With none it goes on the selection.
    std::function<std::optional<Cell>()> pointer;

    [[nodiscard]] bool isEmpty() const override { return !m_mark; }
    [[nodiscard]] Value copy() const override;
    void erase(const QString& label) override;
    bool paste(const QString& label, const Value& copy) override;

signals:
    /// The cells are selected, and can be dragged into place.
    void pasted();

private:
    [[nodiscard]] GridToolContext work() const { return {m_sink.document(), m_gridName}; }

    EditSink& m_sink;
    std::string m_gridName;
    std::optional<CellMark> m_mark;
};

} // namespace sightline
