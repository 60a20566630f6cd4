// A vote's answers on the screen.
#pragma once

#include "state/workspace.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QSpinBox>

namespace arcwise {

/// A card for each, side by side. A click picks one, which once all is shown brings its reply.
class VoteView : public QWidget {
    Q_OBJECT
public:
    explicit VoteView(Workspace& workspace);

    /// The fields for the show of hands.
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
