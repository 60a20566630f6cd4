// A derivation's steps, laid out for a width.
#pragma once

#include "render/formulas/typeset.h"

namespace arcwise {

/// One step of a derivation, typeset for a width: aligned at "=", and broken or shrunk where too wide.
class StepLayout {
public:
    StepLayout(const Step& step, int number, double width, const Format& format, const Look& look);

    double height() const { return m_height; }
    /// Everything but the readings. Symbols of the quantity `lit` are marked. A region that is not empty saves drawing
    /// what lies outside it.
    void paint(QPainter& painter, QPointF origin, const QString& lit = {}, const QRegion& needed = {}) const;
    /// The values that follow the clock.
    void paintReadings(QPainter& painter, QPointF origin, Moment moment) const;
    std::vector<QRectF> readingRects() const;
    QString quantityAt(QPointF point) const;

private:
    struct Placed {
        MathBox box;
        QPointF baseline;
        double size;
    };
    struct ReadingSlot {
        Line line;
        QPointF baseline;
    };

    void addEquation(const Equation& equation, const MathBox& left);
    void addRow(MathBox box, double x);
    double em() const { return m_look.px(19); }
    double indent() const { return m_look.px(28); }

    QString m_title;
    QString m_why;
    int m_number;
    double m_width;
    Format m_format;
    Look m_look;
    double m_titleHeight = 0;
    double m_headingHeight = 0;
    double m_equalsX = 0;
    double m_height = 0;
    std::vector<Placed> m_rows;
    std::vector<ReadingSlot> m_readings;
    std::vector<QPointF> m_numericalNotes;
};

std::vector<StepLayout> layoutSteps(const Derivation& derivation, double width, const Format& format, const Look& look);

} // namespace arcwise
