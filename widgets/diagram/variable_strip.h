#pragma once

#include <QWidget>

#include <string>
#include <vector>

namespace sightline {

/// A thinker's variables at the playhead, side by side. Each flashes when it changes.
class VariableStrip : public QWidget {
    Q_OBJECT
public:
    struct Chip {
        std::string name;
        double value = 0;
        double age = 0; ///< The seconds of the run since it last changed.
        bool hasBreakpoint = false;

        /// It fades from 1 to 0.
        [[nodiscard]] double flash() const { return std::max(1 - age / 0.5, 0.0); }
    };

    VariableStrip();

    /// With none it is hidden.
    void setChips(std::vector<Chip> chips, const std::string& chosen);
    [[nodiscard]] const std::vector<Chip>& chips() const { return m_chips; }
    /// Returns the box of each chip.
    [[nodiscard]] std::vector<QRectF> boxes() const;

signals:
    void chosen(const std::string& variable);
    void plotWanted(const std::string& variable);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] const Chip* chipAt(QPointF point) const;
    void fitHeight();

    std::vector<Chip> m_chips;
    std::string m_chosen;
};

} // namespace sightline
