#include "widgets/grid/grid_picture.h"

#include "widgets/common/canvas.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/grid/overlay_look.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {
namespace {

constexpr double zoomForTiles = 16;
constexpr double zoomForF = 26;
constexpr double zoomForAllFigures = 38;

class GridPainter {
public:
    GridPainter(QPainter& painter, const Canvas& canvas, const GridPicture& picture)
        : m_painter(painter), m_canvas(canvas), m_picture(picture), m_zoom(canvas.zoom()),
          m_step(picture.search() ? std::min(picture.step, picture.search()->stepCount()) : 0) {
        const Vec2 size{picture.grid.size()};
        m_first = Cell{glm::clamp(glm::floor(canvas.fromScreen({0, 0})), Vec2{0}, size)};
        m_end = Cell{glm::clamp(glm::ceil(canvas.fromScreen(QRectF{canvas.rect()}.bottomRight())), Vec2{0}, size)};
        if (picture.overlay)
            m_overlay.emplace(*picture.overlay);
        m_colors.fill(shadesOf(theme().harm)); // For a symbol that the legend lacks.
        for (const auto& [symbol, terrain] : picture.grid.terrains())
            m_colors.at(static_cast<unsigned char>(symbol[0])) = shadesOf(terrainColor(terrain));
        if (!picture.backdrop.isNull())
            letBackdropThrough();
    }

    void draw() {
        if (!m_picture.backdrop.isNull())
            drawBackdrop();
        if (m_zoom < zoomForTiles)
            drawPixels();
        else
            forEachCell([this](Cell cell) { drawTile(cell); });
        if (m_overlay)
            drawContours();
        if (m_picture.analysis && !m_picture.analysis->isBatched())
            drawOtherRoutes(*m_picture.analysis);
        drawPath(m_picture.ghostPath, roundPen(faded(theme().dim, 0.7), 1.5, Qt::DashLine));
        const bool hasFigures = m_zoom >= (m_overlay ? zoomForTiles : zoomForF);
        const bool isDeadEnd =
            m_picture.analysis && m_picture.analysis->unreachableGoal && m_step == m_picture.search()->stepCount();
        if (m_step > 0 && !isDeadEnd) {
            const Cell current = m_picture.search()->closedBy(m_step).cell;
            drawPath(m_picture.search()->pathTo(current, m_step),
                     roundPen(faded(theme().reduced, hasFigures ? 0.3 : 1), std::max(m_zoom * 0.36, 2.0)));
            outline(current, theme().reduced);
        }
        if (m_picture.search() && hasFigures)
            forEachCell([this](Cell cell) { m_overlay ? drawOverlayFigure(cell) : drawFigures(cell); });
        if (m_picture.search() && m_step == m_picture.search()->stepCount())
            drawAdvice(*m_picture.analysis);
        if (m_picture.askedCell)
            outline(*m_picture.askedCell, theme().selection);
        if (const Route* route = m_picture.route()) {
            drawEnd(route->from, "A", theme().good);
            drawEnd(route->to, "B", theme().harm);
        }
    }

private:
    /// By Search::Mark.
    using Shades = std::array<QRgb, 3>;

    [[nodiscard]] Shades shadesOf(const QColor& terrain) const {
        const double strength = m_zoom < zoomForTiles ? 2 : 1;
        // Blue over brown makes the grey of a wall, so a coloured terrain keeps more of its own hue.
        const double closed = 0.2 * strength * (terrain.red() > terrain.blue() + 20 && strength == 1 ? 0.35 : 1);
        return {terrain.rgb(), blended(terrain, theme().good, 0.15 * strength * strength).rgb(),
                blended(terrain, theme().selection, closed).rgb()};
    }

    void letBackdropThrough() {
        const auto thinned = [](QRgb color, int alpha) {
            return qRgba(qRed(color), qGreen(color), qBlue(color), alpha);
        };
        for (Shades& shades : m_colors)
            for (QRgb& shade : shades)
                shade = thinned(shade, 215);
        m_colors[floorSymbol] = {0, thinned(theme().good.rgb(), 70), thinned(theme().selection.rgb(), 55)};
    }

    /// Only the part in view, since a whole one may be millions of pixels wide on the screen.
    void drawBackdrop() {
        const QRectF shown{m_canvas.toScreen(m_first), m_canvas.toScreen(m_end)};
        const Vec2 scale = Vec2{m_picture.backdrop.width(), m_picture.backdrop.height()} / Vec2{m_picture.grid.size()};
        const Vec2 first = Vec2{m_first} * scale;
        const Vec2 end = Vec2{m_end} * scale;
        m_painter.fillRect(shown, theme().floor);
        m_painter.setOpacity(m_picture.grid.pictureOpacity);
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
        m_painter.drawImage(shown, m_picture.backdrop, QRectF{QPointF{first.x, first.y}, QPointF{end.x, end.y}});
        m_painter.setOpacity(1);
    }

    [[nodiscard]] Search::Mark markOf(Cell cell) const {
        return m_picture.search() && !m_overlay ? m_picture.search()->markAt(cell, m_step) : Search::Mark::Unreached;
    }

    [[nodiscard]] QRgb colorOf(Cell cell) const {
        const QRgb color =
            m_colors[static_cast<unsigned char>(m_picture.grid.symbolAt(cell))][static_cast<std::size_t>(markOf(cell))];
        return m_overlay ? m_overlay->tinted(color, cell) : color;
    }

    void forEachCell(const auto& visit) const {
        for (int y = m_first.y; y < m_end.y; ++y)
            for (int x = m_first.x; x < m_end.x; ++x)
                visit(Cell{x, y});
    }

    /// At most one cell for each pixel, so that the largest grid costs no more than the window's size.
    void drawPixels() {
        const int stride = std::max(static_cast<int>(1 / m_zoom), 1);
        const Cell size = (m_end - m_first + stride - 1) / stride;
        QImage image{size.x, size.y, m_picture.backdrop.isNull() ? QImage::Format_RGB32 : QImage::Format_ARGB32};
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                image.setPixel(x, y, colorOf(m_first + Cell{x, y} * stride));
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, m_zoom < 2);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.drawImage(QRectF{m_canvas.toScreen(m_first), m_canvas.toScreen(m_end)}, image);
        m_painter.setRenderHint(QPainter::Antialiasing);
    }

    void drawTile(Cell cell) {
        const double gap = m_zoom < zoomForF ? 0.5 : 1;
        const QPen rim = markOf(cell) == Search::Mark::Open ? QPen{faded(theme().good, 0.6), 1}
                         : m_picture.backdrop.isNull()      ? QPen{Qt::NoPen}
                                                            : QPen{faded(theme().text, 0.1), 1};
        fillRounded(m_painter, cellBox(m_canvas, cell).adjusted(gap, gap, -gap, -gap), m_zoom < zoomForF ? 0 : 3,
                    QColor::fromRgba(colorOf(cell)), rim);
    }

    void drawFigures(Cell cell) {
        const auto known = m_picture.search()->cellAt(cell, m_step);
        if (!known)
            return;
        const QRectF box = cellBox(m_canvas, cell);
        const auto figure = [&](double value, double room) {
            return numberText(value, value >= 1000 || (value >= 100 && m_zoom < room) ? 0 : 1);
        };
        const auto pixels = [&](double share, double most) {
            return static_cast<int>(std::clamp(m_zoom * share, 9.0, most));
        };
        drawText(m_painter, box.adjusted(-9, 0, 9, 0), Qt::AlignCenter, figure(known->f(), 56), theme().text,
                 uiFont(pixels(0.27, 26), QFont::DemiBold));
        if (m_zoom < zoomForAllFigures)
            return;
        const QRectF corners = box.adjusted(m_zoom * 0.07, m_zoom * 0.05, -m_zoom * 0.07, 0);
        // Rounded further, the two would not add up to f, so where they do not fit they are left out.
        const QString g = figure(known->g, 56);
        const QString h = figure(known->h, 56);
        if (const QFont font = uiFont(pixels(0.17, 15));
            QFontMetricsF{font}.horizontalAdvance(g + h) + 2 <= corners.width()) {
            drawText(m_painter, corners, Qt::AlignTop | Qt::AlignLeft, g, theme().dim, font);
            drawText(m_painter, corners, Qt::AlignTop | Qt::AlignRight, h, theme().dim, font);
        }
        if (known->parent != cell) {
            const Vec2 toward = glm::normalize(Vec2{known->parent - cell}) * m_zoom * 0.06;
            const QPointF center = box.center() + QPointF{0, m_zoom * 0.31};
            drawArrowHead(m_painter, center, center + QPointF{toward.x, toward.y}, m_zoom * 0.13, theme().dim);
        }
    }

    void drawOverlayFigure(Cell cell) {
        const QRectF box = cellBox(m_canvas, cell);
        if (m_picture.overlay->setup.kind != GridOverlay::Kind::FlowToGoal) {
            drawText(m_painter, box.adjusted(-9, 0, 9, 0), Qt::AlignCenter,
                     m_overlay->figureAt(cell, m_zoom < zoomForF ? 0 : 1), theme().text,
                     uiFont(static_cast<int>(std::clamp(m_zoom * 0.25, 10.0, 20.0))));
        } else if (const Cell step = m_picture.overlay->flowAt(cell); step != Cell{0}) {
            const QPointF half =
                QLineF{box.center(), cellBox(m_canvas, cell + step).center()}.unitVector().p2() - box.center();
            m_painter.setPen(roundPen(theme().text, 1.4));
            m_painter.drawLine(box.center() - half * m_zoom * 0.2, box.center() + half * m_zoom * 0.1);
            drawArrowHead(m_painter, box.center(), box.center() + half * m_zoom * 0.24, std::max(m_zoom * 0.18, 5.0),
                          theme().text);
        }
    }

    /// Far out, between every few cells, so that the largest grid costs no more than the window's size.
    void drawContours() {
        const int stride = std::max(static_cast<int>(3 / m_zoom), 1);
        QList<QLineF> lines;
        for (Cell cell = m_first / stride * stride; cell.y < m_end.y; cell.y += stride)
            for (cell.x = m_first.x / stride * stride; cell.x < m_end.x; cell.x += stride)
                for (const Cell side : {Cell{stride, 0}, Cell{0, stride}})
                    if (m_overlay->isParted(cell, cell + side))
                        lines << QLineF{m_canvas.toScreen(cell + side), m_canvas.toScreen(cell + stride)};
        m_painter.setPen(QPen{faded(theme().text, 0.75), m_zoom < zoomForTiles ? 1.0 : 2.0});
        m_painter.drawLines(lines);
    }

    void drawOtherRoutes(const GridAnalysis& analysis) {
        for (std::size_t route = 0; route < analysis.paths.size(); ++route)
            if (analysis.setup.grid.value.routes[route].name != analysis.setup.steppedRoute)
                drawPath(analysis.paths[route].cells,
                         roundPen(blended(theme().floor, theme().sight, 0.65), m_zoom < 6 ? 1 : 2));
    }

    /// The cheaper path that the search missed, or what would give it one.
    void drawAdvice(const GridAnalysis& analysis) {
        if (analysis.optimum && analysis.optimum->cost < analysis.search->result().cost - 1e-6)
            drawPath(analysis.optimum->cells, roundPen(theme().good, 2, Qt::DashLine));
        if (!analysis.unreachableGoal)
            return;
        drawDisc(m_painter, cellBox(m_canvas, analysis.unreachableGoal->nearest).center(), std::max(m_zoom * 0.42, 5.0),
                 Qt::transparent, QPen{theme().reduced, 2});
        for (const Cell cell : analysis.unreachableGoal->toOpen) {
            outline(cell, theme().good);
            drawCross(m_painter, cellBox(m_canvas, cell).center(), m_zoom * 0.16, theme().good);
        }
    }

    void drawPath(std::span<const Cell> cells, const QPen& pen) { drawCellPath(m_painter, m_canvas, cells, pen); }

    void outline(Cell cell, const QColor& color) {
        const QRectF box = cellBox(m_canvas, cell).adjusted(1, 1, -1, -1);
        fillRounded(m_painter, centeredOn(box.center(), box.size().expandedTo({6, 6})), 3, Qt::transparent,
                    QPen{color, 2});
    }

    void drawEnd(Cell cell, const QString& letter, const QColor& color) {
        // It steps aside for the cell's figures.
        const bool aside = m_zoom >= zoomForF && (m_overlay || markOf(cell) != Search::Mark::Unreached);
        const double radius = std::clamp(m_zoom * (aside ? 0.16 : 0.27), 8.0, 22.0);
        const QPointF center = cellBox(m_canvas, cell).center() + QPointF{1, 1} * (aside ? m_zoom * 0.34 : 0);
        drawDisc(m_painter, center, radius, color, QPen{theme().background, 1});
        drawText(m_painter, centeredOn(center, {40, 40}), Qt::AlignCenter, letter, theme().background,
                 uiFont(static_cast<int>(std::max(radius * 0.9, 11.0)), QFont::Bold));
    }

    QPainter& m_painter;
    const Canvas& m_canvas;
    const GridPicture& m_picture;
    double m_zoom;
    std::size_t m_step;
    std::optional<OverlayLook> m_overlay;
    Cell m_first{0};
    Cell m_end{0};
    std::array<Shades, 256> m_colors{};
};

} // namespace

void drawGrid(QPainter& painter, const Canvas& canvas, const GridPicture& picture) {
    GridPainter{painter, canvas, picture}.draw();
}

QRectF cellBox(const Canvas& canvas, Cell cell) {
    return {canvas.toScreen(cell), canvas.toScreen(cell + 1)};
}

void drawCellPath(QPainter& painter, const Canvas& canvas, std::span<const Cell> cells, const QPen& pen) {
    QPolygonF line;
    for (std::size_t index = 0; index < cells.size(); ++index)
        if (index == 0 || index + 1 == cells.size() ||
            cells[index + 1] - cells[index] != cells[index] - cells[index - 1])
            line << cellBox(canvas, cells[index]).center();
    painter.setPen(pen);
    painter.drawPolyline(line);
}

} // namespace sightline
