// A derivation's steps, laid out for a width.
#pragma once

#include "render/formulas/prose.h"

namespace arcwise {

/// From this width (at scale 1), a line's reason is placed beside it instead of above it.
inline constexpr double kWidthForReasons = 470;

/// One step of a derivation, typeset for a width: aligned at "=", and broken or shrunk where too wide.
class StepLayout {
public:
    /// `spare` is kept free to the right of the title.
    StepLayout(const Step& step, int number, double width, const Format& format, const Look& look, double spare = 0);

    double height() const { return m_height; }
    double titleHeight() const { return m_titleHeight; }

    /// Paints everything except the readings. `lit` is the quantity or the `numberKey` to highlight. If `needed` is not
    /// empty, parts outside it are skipped.
    void paint(QPainter& painter, QPointF origin, const QString& lit = {}, const QRegion& needed = {}) const;
    /// Paints the readings, which are the values that change during playback.
    void paintReadings(QPainter& painter, QPointF origin, Moment moment, const QRect& needed = {}) const;
    std::vector<QRectF> readingRects() const;
    /// The areas that differ from `earlier`, including all readings. No value if the whole step must be repainted, as
    /// when something has moved up or down.
    std::optional<std::vector<QRectF>> changesFrom(const StepLayout& earlier) const;
    /// The quantity id of the symbol at the point, or the `numberKey` of the citation there.
    QString quantityAt(QPointF point) const;
    /// The index of the line at this height, or -1.
    int lineAt(double y) const;
    /// The rectangle of the line with this `numberKey`, if it is in this step.
    std::optional<QRectF> placeOf(const QString& key) const;

private:
    struct Placed {
        MathBox box;
        QPointF baseline;
        double size;

        /// Includes a margin for glyphs that overhang the box.
        QRectF rect() const;
        friend bool operator==(const Placed&, const Placed&) = default;
    };
    struct ReadingSlot {
        Line line;
        Expr numbers;
        QPointF baseline;
        double right;
    };
    struct Words {
        Prose prose;
        QPointF topLeft;
        bool isRemark;

        friend bool operator==(const Words&, const Words&) = default;
    };
    struct Numbered {
        int number;
        QRectF rect;
        double baseline;

        friend bool operator==(const Numbered&, const Numbered&) = default;
    };
    struct SetEquation {
        Equation equation;
        MathBox left;
    };

    void addLine(const Line& line, const std::vector<SetEquation>& equations, bool withReason);
    /// Lays the equations out to the left of `m_right`. Returns false if any had to shrink noticeably.
    bool addEquations(const std::vector<SetEquation>& equations);
    void addEquation(const Equation& equation, const MathBox& left);
    void addRow(MathBox box, double x);
    /// Adds the line's remark or reason, and returns its height.
    double addWords(const Line& line, QPointF topLeft);
    void paintHeading(QPainter& painter, QPointF origin) const;
    double em() const { return m_look.px(19); }
    double indent() const { return m_number == 0 ? 0 : m_look.px(28); }

    QString m_title;
    QString m_why;
    /// 0 for a part of a worked solution.
    int m_number;
    double m_width;
    double m_titleWidth;
    Format m_format;
    Look m_look;
    double m_titleHeight = 0;
    double m_headingHeight = 0;
    double m_equalsX = 0;
    /// The right edge of the equations of the line that is being laid out.
    double m_right = 0;
    double m_height = 0;
    bool m_expandable = false;
    bool m_expanded = false;
    Scene m_diagram;
    QRectF m_diagramRect;
    std::vector<Placed> m_rows;
    std::vector<ReadingSlot> m_readings;
    std::vector<QPointF> m_numericalNotes;
    std::vector<Words> m_words;
    std::vector<Numbered> m_numbered;
    std::vector<double> m_lineEnds;
};

bool hasOpenStep(const Derivation& derivation);

} // namespace arcwise
