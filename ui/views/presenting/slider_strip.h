// The sliders while presenting.
#pragma once

#include "views/controls/parameter_row.h"

#include <QGridLayout>

namespace arcwise {

/// The slide's controls side by side, in as few lines as they fit.
class SliderStrip : public QWidget {
    Q_OBJECT
public:
    explicit SliderStrip(Workspace& workspace);

    QSize minimumSizeHint() const override { return {0, QWidget::minimumSizeHint().height()}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void arrange();

    Workspace& m_workspace;
    QGridLayout* m_grid = new QGridLayout(this);
    SharedModel m_model;
    QStringList m_ids;
    std::vector<ParameterRow*> m_rows;
    bool m_rangesStale = true;
};

} // namespace arcwise
