// A row of controls that may be too many for its width.
#pragma once

#include <QBoxLayout>
#include <QToolButton>

namespace arcwise {

/// When the controls do not all fit, the lowest-ranked ones move into an overflow menu at the end.
class CrowdedRow : public QWidget {
    Q_OBJECT
public:
    static constexpr int kAlways = 100;

    explicit CrowdedRow(QWidget* parent = nullptr);

    /// Only a button or a combo box can rank below kAlways. Among equal ranks, the last added overflows first.
    void add(QWidget* widget, int rank = kAlways, int stretch = 0);
    void addStretch();
    void clear();
    /// Use this instead of `setVisible` on the row's widgets.
    void setWanted(QWidget* widget, bool wanted);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    struct Entry {
        QWidget* widget;
        int rank;
        bool wanted = true;
    };

    /// The width needed by the entries of this rank or higher.
    int widthFrom(int rank) const;
    void fit();
    void fillMenu();

    std::vector<Entry> m_entries;
    QBoxLayout* m_layout;
    QToolButton* m_overflowButton;
};

} // namespace arcwise
