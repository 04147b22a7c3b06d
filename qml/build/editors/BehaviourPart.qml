pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The steps that play a verb out, and what is derived from them.
StepsPart {
    id: part

    component Derived: Labelled {
        id: row

        required property string lines

        visible: lines !== ""

        Words {
            color: Theme.text
            lineHeight: 1.25
            objectName: row.label
            text: row.lines
            topPadding: 5
            width: row.room
            wraps: true
        }
    }

    required property VerbPresenter presenter

    note: qsTr("Steps that play it out. They change nothing: its effects apply only if they all succeed.")
    showsStatus: steps.count > 0
    title: qsTr("Behaviour")

    FieldPresenter {
        id: steps

        pointer: part.pointer + "/behaviour"
    }
    FormRow {
        pointer: part.pointer + "/derive"
        visible: steps.count > 0
    }
    Derived {
        label: qsTr("So it requires")
        lines: part.presenter.derivedRequirements
    }
    Derived {
        label: qsTr("So it does")
        lines: part.presenter.derivedEffects
    }
}
