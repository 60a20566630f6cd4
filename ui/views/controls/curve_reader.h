// Hearing a picture's curves, and stepping along them by keyboard.
#pragma once

#include "state/workspace.h"
#include <QKeyEvent>

namespace arcwise {

struct ReadCurve {
    Quantity x;
    Quantity y;
    /// Evenly spaced along the motion, or along x.
    std::vector<Sample> samples;
    /// The point at a time, for a curve that follows the playhead.
    std::function<Sample(double t)> at = {};
    /// The third coordinate at a time, in a 3D scene.
    RealFunction z = {};
};

std::vector<ReadCurve> curvesOfCharts(const ViewModel& viewModel);
std::vector<ReadCurve> curvesOfStage(const ViewModel& viewModel);

class CurveReader {
public:
    using Curves = std::vector<ReadCurve> (*)(const ViewModel&);

    CurveReader(Workspace& workspace, QWidget& view, Curves curves);

    /// Whether the key is one of the reader's, and so is kept from the window's shortcuts.
    bool takes(const QKeyEvent& event) const;
    bool press(const QKeyEvent& event);
    void step(int direction);
    /// Goes to the next or the previous curve.
    void choose(int direction);
    void listen();
    /// Empty while there is no curve.
    QString help() const;

private:
    std::optional<ReadCurve> current() const;
    void jump(int direction);
    /// In samples.
    double place(const ReadCurve& curve) const;
    void moveTo(const ReadCurve& curve, double index);
    QString valuesAt(const ReadCurve& curve, Sample point) const;

    Workspace& m_workspace;
    QWidget& m_view;
    Curves m_curves;
    int m_chosen = 0;
    /// On a curve that does not follow the playhead.
    double m_index = 0;
    /// Runs while the sound plays.
    QTimer m_sounding;
    QElapsedTimer m_heard;
};

} // namespace arcwise
