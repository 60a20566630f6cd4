// A row of controls that may be too many for its width.
#pragma once

#include <QBoxLayout>
#include <QToolButton>

namespace arcwise {

/// Where they do not all fit, the buttons that matter least move into a menu at its end.
class CrowdedRow : public QWidget {
    Q_OBJECT
public:
    static constexpr int kAlways = 100;

    explicit CrowdedRow(QWidget* parent = nullptr);

    /// Only a button or a list can rank below kAlways. Of equal ones, the later goes first.
    void add(QWidget* widget, int rank = kAlways, int stretch = 0);
    void addStretch();
    void clear();
    /// In place of `setVisible`.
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

    /// With the entries from this rank up.
    int widthFrom(int rank) const;
    void fit();
    void fillMenu();

    std::vector<Entry> m_entries;
    QBoxLayout* m_layout;
    QToolButton* m_others;
};

} // namespace arcwise
