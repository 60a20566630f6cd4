#include "tools/import_dialog.h"

#include "algebra/amount.h"
#include "base/text_encoding.h"
#include "base/tr.h"
#include "views/controls/widgets.h"

#include <QDialogButtonBox>
#include <QHeaderView>

namespace arcwise {
namespace {

/// The size of the chosen unit. Empty for the first entry, which means the file's own unit.
Expected<std::optional<double>> chosenSize(const QComboBox& box, Unit unit) {
    const QString text = box.currentText();
    if (text == box.itemText(0))
        return std::optional<double>();
    if (const std::optional<double> size =
            unit == Unit::Second ? timeUnitSize(text, messageFormat()) : typedUnitSize(text, unit))
        return size;
    const Expected<double> size = parseValue(text, unit, messageFormat());
    if (!size || !(*size > 1e-15 && *size < 1e15))
        return invalid(WindowTr::tr("“%1” is not a unit or a scale factor").arg(text));
    return std::optional(*size);
}

} // namespace

class ImportDialog::Preview : public QAbstractTableModel {
public:
    Preview(const NumberTable& table, QObject* parent) : QAbstractTableModel(parent), m_table(table) {}

    QSet<int> leftOut;

    /// `change` alters the table that is shown.
    void reset(const std::function<void()>& change) {
        beginResetModel();
        leftOut.clear();
        change();
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_table.lines.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_table.columns.size()); }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) | (index.column() == 0 ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const double value = m_table.columns[index.column()].values[index.row()];
        if (role == Qt::CheckStateRole && index.column() == 0)
            return leftOut.contains(index.row()) ? Qt::Unchecked : Qt::Checked;
        return role == Qt::DisplayRole ? messageFormat().trimmed(value, 9) : QVariant();
    }

    bool setData(const QModelIndex& index, const QVariant& /*value*/, int /*role*/) override {
        if (!leftOut.remove(index.row()))
            leftOut << index.row();
        emit dataChanged(index, index);
        return true;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        if (orientation == Qt::Vertical)
            return m_table.lines[section];
        const QStringList& headings = m_table.columns[section].headings;
        return headings.mid(std::max<qsizetype>(0, headings.size() - 2)).join(u'\n').trimmed().right(60);
    }

private:
    const NumberTable& m_table;
};

ImportDialog::ImportDialog(std::vector<Trial> trials, QString name, QWidget* parent)
    : QDialog(parent), m_name(std::move(name)), m_preview(new Preview(m_table, this)),
      m_flipX(new QCheckBox(WindowTr::tr("Reverse x"))), m_flipY(new QCheckBox(WindowTr::tr("Reverse y"))),
      m_swap(new QCheckBox(WindowTr::tr("Swap x and y"))), m_summary(plainLabel()) {
    setWindowTitle(WindowTr::tr("Import measurements"));
    m_view->setAccessibleName(WindowTr::tr("Preview of the table"));
    m_view->setModel(m_preview);
    m_view->setTabKeyNavigation(false);
    m_roleBar->setWidgetResizable(true);
    m_roleBar->setFrameShape(QFrame::NoFrame);
    m_trialChoice->setObjectName("trial");
    m_trialChoice->setAccessibleName(WindowTr::tr("Trial"));
    m_trialChoice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    m_lengthUnit->addItems({WindowTr::tr("As in the file, otherwise metres"), "m", "cm", "mm", "ft", "in"});
    m_timeUnit->addItems(
        {WindowTr::tr("As in the file, otherwise seconds"), "s", "ms", "µs", "30 fps", "60 fps", "240 fps"});
    m_timeUnit->setObjectName("time_unit");
    m_lengthUnit->setObjectName("length_unit");
    m_timeZero->setPlaceholderText(WindowTr::tr("The first row"));
    auto* form = new QFormLayout;
    form->addRow(WindowTr::tr("Unit of position"), m_lengthUnit);
    form->addRow(WindowTr::tr("Unit of time"), m_timeUnit);
    form->addRow(WindowTr::tr("Start the clock at"), m_timeZero);
    form->addRow(WindowTr::tr("Axes"), row({m_flipX, m_flipY, m_swap, nullptr}, 14));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(WindowTr::tr("Import"), QDialogButtonBox::AcceptRole);

    QVBoxLayout* layout = column(this, {16, 16, 16, 16}, 10);
    layout->addWidget(
        plainLabel(WindowTr::tr("%1: choose what each column contains. Untick a row to exclude it.").arg(m_name)));
    m_choices->addRow(" ", m_trialChoice);
    layout->addLayout(m_choices);
    layout->addWidget(m_roleBar);
    layout->addWidget(m_view, 1);
    layout->addLayout(form);
    layout->addWidget(m_summary);
    layout->addWidget(buttons);
    m_import->setDefault(true);
    resize(QSize(680, 600) * (QFontInfo(font()).pixelSize() / 13.0));

    for (QComboBox* box : {m_lengthUnit, m_timeUnit}) {
        box->setEditable(true);
        connect(box, &QComboBox::currentTextChanged, this, &ImportDialog::refresh);
    }
    for (const QCheckBox* box : {m_flipX, m_flipY, m_swap})
        connect(box, &QCheckBox::toggled, this, &ImportDialog::refresh);
    connect(m_timeZero, &QLineEdit::textChanged, this, &ImportDialog::refresh);
    connect(m_preview, &Preview::dataChanged, this, &ImportDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_trialChoice, &QComboBox::currentIndexChanged, this, &ImportDialog::showTrial);
    setTrials(std::move(trials));
}

void ImportDialog::setTrials(std::vector<Trial> trials) {
    m_trials = std::move(trials);
    const QSignalBlocker quiet(m_trialChoice);
    m_trialChoice->clear();
    for (size_t i = 0; i < m_trials.size(); ++i)
        m_trialChoice->addItem(trialLabel(m_trials, i));
    static_cast<QLabel*>(m_choices->labelForField(m_trialChoice))
        ->setText(WindowTr::tr("Trial (%1 in the file)").arg(m_trials.size()));
    m_choices->setRowVisible(m_trialChoice, m_trials.size() > 1);
    showTrial(0);
}

void ImportDialog::offerEncodings(const std::function<Expected<DataFile>(const QString&)>& read) {
    auto* encoding = new QComboBox;
    encoding->setObjectName("encoding");
    encoding->addItems(QStringList{WindowTr::tr("Automatic")} + commonEncodings());
    m_choices->insertRow(0, WindowTr::tr("Text encoding"), encoding);
    setTabOrder(encoding, m_trialChoice);
    connect(encoding, &QComboBox::currentIndexChanged, this, [this, read](int index) {
        Expected<DataFile> file = read(commonEncodings().value(index - 1));
        if (file)
            return setTrials(std::move(file->trials));
        showRefusal(file.problem());
    });
}

void ImportDialog::showRefusal(const Problem& problem) {
    m_import->setEnabled(false);
    m_summary->setForegroundRole(QPalette::BrightText);
    m_summary->setText(WindowTr::tr("Cannot import: %1.").arg(withoutFlags(problem.message)));
}

void ImportDialog::showTrial(int index) {
    m_trial = index;
    m_preview->reset([&] { m_table = m_trials[index].table; });
    const TableMeaning guess = guessMeaning(m_table);
    m_units = guess.units;
    m_roles.clear();
    auto* roles = new QWidget;
    roles->setLayout(buildRoles(guess));
    m_roleBar->setWidget(roles);
    m_roleBar->setFixedHeight(roles->sizeHint().height() + (m_roles.size() > 6 ? 14 : 0));
    m_view->horizontalHeader()->setSectionResizeMode(m_table.columns.size() <= 6 ? QHeaderView::Stretch
                                                                                 : QHeaderView::Interactive);
    refresh();
}

std::optional<Film> ImportDialog::film() const {
    QStringList warnings;
    const Expected<Measurements> chosen = measurements(warnings);
    const Expected<Measurements> plain = interpret(m_table, guessMeaning(m_table), warnings);
    return chosen && plain && chosen->points == plain->points ? m_trials[m_trial].film : std::nullopt;
}

QLayout* ImportDialog::buildRoles(const TableMeaning& guess) {
    QBoxLayout* layout = row({}, 6);
    layout->addSpacing(26);
    for (const ColumnRole role : guess.roles) {
        auto* box = new QComboBox;
        box->addItems({WindowTr::tr("Not used"), WindowTr::tr("Time t"), "x", "y"});
        box->setCurrentIndex(static_cast<int>(role));
        box->setObjectName(QString("column%1").arg(m_roles.size()));
        box->setAccessibleName(WindowTr::tr("Contents of column %1").arg(m_roles.size() + 1));
        layout->addWidget(box);
        m_roles << box;
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::refresh);
    }
    return layout;
}

Expected<Measurements> ImportDialog::measurements(QStringList& warnings) const {
    const auto lengthUnit = chosenSize(*m_lengthUnit, Unit::Metre);
    const auto timeUnit = chosenSize(*m_timeUnit, Unit::Second);
    if (!lengthUnit || !timeUnit)
        return (lengthUnit ? timeUnit : lengthUnit).problem();
    TableMeaning meaning{{},        m_units, *lengthUnit,
                         *timeUnit, {},      {m_preview->leftOut.begin(), m_preview->leftOut.end()}};
    for (const QComboBox* box : m_roles)
        meaning.roles.push_back(static_cast<ColumnRole>(box->currentIndex()));
    if (!m_timeZero->text().trimmed().isEmpty()) {
        const Expected<double> zero = parseValue(m_timeZero->text(), Unit::None, messageFormat());
        if (!zero || std::abs(*zero) > 1e15)
            return invalid(WindowTr::tr("“%1” is not a finite number").arg(m_timeZero->text()));
        meaning.timeZero = *zero;
    }
    Expected<Measurements> read = interpret(m_table, meaning, warnings);
    if (!read)
        return read;
    Remap remap{{m_flipX->isChecked() ? -1.0 : 1.0, 0}, {0, m_flipY->isChecked() ? -1.0 : 1.0}};
    if (m_swap->isChecked() && read->hasX)
        std::swap(remap.xAxis, remap.yAxis);
    read->name = m_name;
    return remapped(*read, remap);
}

void ImportDialog::refresh() {
    QStringList warnings;
    const Expected<Measurements> read = measurements(warnings);
    if (!read)
        return showRefusal(read.problem());
    m_import->setEnabled(true);
    m_summary->setForegroundRole(QPalette::Link);
    Box box;
    for (const Measured& point : read->points)
        box.include({point.x, point.y, point.t});
    const Format format = messageFormat();
    warnings.prepend(WindowTr::tr("%1 points over %2, covering %3 horizontally and %4 vertically.")
                         .arg(read->points.size())
                         .arg(format.result(box.z.span(), Unit::Second), format.result(box.x.span(), Unit::Metre),
                              format.result(box.y.span(), Unit::Metre)));
    m_summary->setText(warnings.join(u' '));
}

} // namespace arcwise
