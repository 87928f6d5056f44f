#pragma once

#include "app/document/open_document.h"
#include "core/sim/bots.h"

namespace sightline {

/// The open document as it would be with the stock bot's machine in it, so that a diagram can show that machine.
/// The first edit of it then makes it the design's own.
class BotMachineSink final : public EditSink {
public:
    BotMachineSink(OpenDocument& document, std::function<void()> selectionChanged)
        : m_open(document), m_selectionChanged(std::move(selectionChanged)) {}

    /// Call it when the open document or the scene in view has changed.
    void follow(const std::string& scene) {
        m_document = withOwnBotMachine(m_open.document(), scene);
        const bool isStock = m_document.machines.size() > m_open.document().machines.size();
        m_stock = isStock ? m_document.scenes.at(scene).match->machine : "";
        if (!isStock || !m_open.selection().empty())
            m_selection.clear();
    }
    void setShown(const std::string& machine) { m_showsStock = !m_stock.empty() && machine == m_stock; }
    [[nodiscard]] bool showsStock() const { return m_showsStock; }
    /// Returns the document with the stock machine, whether or not that is shown.
    [[nodiscard]] const Document& withStockMachine() const { return m_document; }

    [[nodiscard]] const Document& document() const override { return isStillStock() ? m_document : m_open.document(); }
    [[nodiscard]] const Selection& selection() const override {
        return isStillStock() && !m_selection.empty() ? m_selection : m_open.selection();
    }
    void select(Selection selection) override {
        if (!isStillStock())
            return m_open.select(std::move(selection));
        m_selection = std::move(selection);
        m_selectionChanged();
    }
    void apply(const QString& label, Edit edit) override {
        if (edit.document != document() || !isStillStock())
            m_open.apply(label, std::move(edit));
    }
    void reveal(const Path& field) override { m_open.reveal(field); }
    void refuse(const QString& reason) override { m_open.refuse(reason); }
    void beginDrag(const QString& label) override { m_open.beginDrag(label); }
    void dragTo(Edit edit) override { m_open.dragTo(std::move(edit)); }
    void endDrag() override { m_open.endDrag(); }
    [[nodiscard]] bool isDragging() const override { return m_open.isDragging(); }

private:
    [[nodiscard]] bool isStillStock() const { return m_showsStock && !m_open.document().machines.find(m_stock); }

    OpenDocument& m_open;
    std::function<void()> m_selectionChanged;
    Document m_document;
    std::string m_stock; ///< The name that it has there. It is empty if no bots think with it.
    bool m_showsStock = false;
    Selection m_selection;
};

} // namespace sightline
