#pragma once

#include "model/save/save_store.h"
#include "widgets/common/view.h"

class QPushButton;

namespace ratcade {

class Arcade;
class Label;

/// A bar that tells of a damaged save, and stays for as long as saving fails. Otherwise it is hidden.
class SaveNotice : public Card
{
    Q_OBJECT

public:
    explicit SaveNotice(Arcade &arcade, QWidget *parent);

protected:
    void refresh() final;

private:
    static QString wordFor(const save::Damage &damage);
    static QString wordFor(const save::Recovery &recovery);
    static QString wordFor(const save::SaveProblem &problem);

    Arcade &m_arcade;
    Label *m_text;
    QPushButton *m_retry;
    QPushButton *m_dismiss;
    bool m_isRecoveryRead = false;
};

} // namespace ratcade
