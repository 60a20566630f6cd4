// The results while presenting.
#pragma once

#include "render/captions/captions.h"
#include "state/workspace.h"

#include <QWidget>

namespace arcwise {

/// So many runs have a line each here. More go into the table beside the stage.
inline constexpr size_t kMostRunsInStrip = 3;

/// Whether the runs' results are set side by side. A class that has its answer in words does not need them.
inline bool showsRuns(const ViewModel& viewModel, bool presenting) {
    return !presenting || (viewModel.words.answer.empty() && viewModel.answers.asked.empty());
}

/// The findings, and then the results or the givens, across the whole width. With nothing to say it has no height.
class ResultsStrip : public QWidget {
    Q_OBJECT
public:
    explicit ResultsStrip(Workspace& workspace);

    QString spokenText() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Cell {
        CaptionBox box;
        QPointF at;
        /// The id of the result that a click on it asks about.
        QString result = {};
    };

    void refresh();
    // Each of these lays cells out from `top`, and returns where they end.
    double addRuns(const Comparison& runs, double top);
    double addReadings(const std::vector<Reading>& readings, bool labelled, double top);
    double lineHeight() const { return m_workspace.look().px(20); }

    Workspace& m_workspace;
    QString m_notes;
    std::vector<Cell> m_cells;
    std::vector<std::pair<QLineF, QPen>> m_samples;
};

} // namespace arcwise
