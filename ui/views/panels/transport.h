// The playback controls.
#pragma once

#include "state/workspace.h"
#include "views/controls/crowded_row.h"
#include "views/controls/slider.h"

#include <QComboBox>

namespace arcwise {

/// Play, step, scrub, and jump to the motion's events.
class Transport : public CrowdedRow {
    Q_OBJECT
public:
    explicit Transport(Workspace& workspace);

    /// Empty at the end of a timeline that was lengthened to hide the results, since it is not the time of flight.
    std::optional<double> clockReading() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void showTime();

    Workspace& m_workspace;
    QToolButton* m_play;
    Slider* m_scrubber = new Slider(this);
    /// A placeholder. The time is painted over it, since a label would redo the layout at every frame.
    QWidget* m_clock = new QWidget;
    QComboBox* m_speed = new QComboBox;
    std::array<QToolButton*, 4> m_jumps{};
    /// All but the jumps. A graph has nothing to play, and so has none of them.
    QList<QWidget*> m_controls;
    double m_naturalRate = 0;
};

} // namespace arcwise
