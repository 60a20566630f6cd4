// Importing a table of measurements.
#pragma once

#include "platform/dialogs.h"
#include "state/workspace.h"
#include "tables/data_file.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTableView>

namespace arcwise {

/// Shows what was understood of a table, and lets the user correct it before anything is imported.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    /// There is at least one trial.
    ImportDialog(std::vector<Trial> trials, QString name, QWidget* parent);

    /// `read` reads the file again in the given encoding. An empty name means automatic detection.
    void offerEncodings(const std::function<Expected<DataFile>(const QString& encoding)>& read);

    Expected<Measurements> measurements(QStringList& warnings) const;
    /// The chosen trial's video track. None if the user has changed how the table is interpreted.
    std::optional<Film> film() const;

private:
    class Preview;

    QLayout* buildRoles(const TableMeaning& guess);
    void setTrials(std::vector<Trial> trials);
    void showTrial(int index);
    void refresh();
    void showRefusal(const Problem& problem);

    std::vector<Trial> m_trials;
    int m_trial = 0;
    NumberTable m_table;
    QString m_name;
    QStringList m_units;
    Preview* m_preview;
    QFormLayout* m_choices = new QFormLayout;
    QComboBox* m_trialChoice = new QComboBox;
    QTableView* m_view = new QTableView;
    QScrollArea* m_roleBar = new QScrollArea;
    QList<QComboBox*> m_roles;
    QComboBox* m_lengthUnit = new QComboBox;
    QComboBox* m_timeUnit = new QComboBox;
    QLineEdit* m_timeZero = new QLineEdit;
    QCheckBox* m_flipX;
    QCheckBox* m_flipY;
    QCheckBox* m_swap;
    QLabel* m_summary;
    QPushButton* m_import = nullptr;
};

/// Each reads in the background, asks through the dialog, and puts the result on the current slide.
/// With no path, the user chooses a file.
void importFile(Workspace& workspace, QWidget* window, const QString& path = {}, const Then& imported = {});
void importClipboard(Workspace& workspace, QWidget* window, const Then& imported = {});

} // namespace arcwise
