// A vote's answers on the screen.
#pragma once

#include "state/workspace.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QSpinBox>

namespace arcwise {

/// A card for each answer, side by side. A click picks one, and its reply appears once everything is revealed.
class VoteView : public QWidget {
    Q_OBJECT
public:
    explicit VoteView(Workspace& workspace);

    /// Shows or hides the fields that count a show of hands.
    void setCounting(bool counting);

private:
    class Card;

    void refresh();
    void build(int count);

    Workspace& m_workspace;
    QGridLayout* m_grid = new QGridLayout(this);
    std::vector<Card*> m_cards;
    std::vector<QWidget*> m_counters;
    bool m_counting = false;
    bool m_narrow = false;
};

} // namespace arcwise
