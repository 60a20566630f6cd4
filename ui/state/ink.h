// What the teacher writes over the screen while presenting.
#pragma once

#include <QMap>
#include <QObject>
#include <QPolygonF>

namespace arcwise {

/// The strokes belong to the window, not to any view in it. They are not saved and cannot be undone.
class Ink : public QObject {
    Q_OBJECT
public:
    enum class Tool { None, Pen, Highlighter, Eraser };

    struct Stroke {
        Tool tool;
        /// In units of the window's height, from its top left corner.
        QPolygonF points;
    };

    Tool tool() const { return m_tool; }
    QList<Stroke> strokes() const { return m_pages.value(m_page); }

    void setTool(Tool tool);
    /// Each page keeps its own strokes.
    void turnTo(const QString& page);
    /// Applies the tool at a point. The eraser removes each whole stroke that it crosses.
    void touch(QPointF point, bool pressed);
    void wipePage();
    /// Clears every page, and deselects the tool.
    void putAway();

signals:
    void changed();

private:
    QMap<QString, QList<Stroke>> m_pages;
    QString m_page;
    Tool m_tool = Tool::None;
    QPointF m_last;
};

} // namespace arcwise
