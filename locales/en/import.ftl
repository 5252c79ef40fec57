## These follow "Nothing was imported: ", and get a full stop. "It" is the file or the pasted text.

# These three sentences follow one of the import-kind messages.
import-wanted-character = For a character, bring a PDF from D&D Beyond or a filled-in D&D or Call of Cthulhu form, JSON from Pathbuilder or Dhole's House, a spreadsheet (.xlsx or CSV), or lines such as str: 16
import-wanted-monster = For a monster, bring the text of its D&D stat block from its name to its last action, or the JSON of 5e-database
import-wanted-table = For a table, bring a row a line, a spreadsheet (.xlsx or CSV), Markdown, or JSON from Foundry, Datasworn or SealDice
import-kind-picture = it is a picture
import-kind-document = it is a word processor's document, whose text you can copy
import-kind-archive = it is an archive, which you must unpack first
import-kind-other-office = it is a spreadsheet or a document in a format other than .xlsx
import-kind-workbook = it is a spreadsheet
import-kind-pdf = it is a PDF
import-kind-pdf-without-fields = it is a PDF without fields, as a scan or a print to PDF is
import-kind-unknown-form = it is a PDF form whose fields I do not know
import-kind-web-page = it is a web page or XML, whose text you can copy from a browser
import-kind-link = it is a link, and I do not open links
import-kind-configuration = it is YAML or TOML
import-kind-unknown-json = it is JSON of a kind that I do not know
import-kind-foundry-actor = it is an actor from Foundry, which holds what was entered and not the totals
# Manage and Export to PDF are names in D&D Beyond's menus.
import-kind-dnd-beyond-json = it is JSON from D&D Beyond, which holds no totals; use Manage, Export to PDF there
import-kind-prose = it is a text without a table
import-kind-no-stat-block = it is not a stat block with an armor class, hit points and six ability scores
import-over-monsters = it has over { $most } monsters, which is the limit
import-over-entries = it has over { $most } traits and actions, which is the limit
import-over-entries-of-monster = it has over { $most } traits and actions in one monster, which is the limit
import-over-tables = it has over { $most } tables, which is the limit
import-over-stats = it has over { $most } stats, which is the limit
# These are a spreadsheet's sheets.
import-over-worksheets = it has over { $most } sheets, which is the limit
import-over-cells = it has over { $most } cells, which is the limit
import-over-fields = it has over { $most } fields, which is the limit
import-over-parts = it has over { $most } parts, which is the limit
import-over-objects = it has over { $most } objects, which is the limit
import-over-values = it has over { $most } values, which is the limit
import-over-bytes = it has over { $most } bytes, which is the limit
import-over-text-megabytes = it has over { $most } MB of text, which is the limit
import-over-markdown-megabytes = it has over { $most } MB of Markdown, which is the limit
import-over-style-megabytes = it has over { $most } MB of styles, which is the limit
import-over-field-megabytes = it has over { $most } MB in its fields, which is the limit
import-over-unpacked-megabytes = it has over { $most } MB once it is unpacked, which is the limit
import-over-worksheet-megabytes = it has over { $most } MB if each sheet counts as the largest, which is the limit
import-damaged = it is damaged, or has a password; save it again without one
# $cause comes from a library, and is in English.
import-json = its JSON is broken: { $cause }
import-markdown-rule = the line of dashes under its headings must have one cell for each heading
import-blank-form = the form is blank; save it once it is filled in, and do not print it
import-pathbuilder-number = it is only a number. For Pathbuilder, open pathbuilder2e.com/json.php?id=NUMBER and bring that page's text
import-lacks-armor-class = it lacks an armor class; export it again
import-lacks-hit-points = it lacks hit points; export it again
import-lacks-level = it lacks the level; export it again
import-lacks-ability = it lacks an ability; export it again
import-no-stats = it has no stats; each row is a name and a value, such as str,3
import-too-many-stats = a character has at most { $most } stats
import-twice = it has { $name } twice; remove one
import-nameless = the value { $value } has no name; each stat is a name and a value, such as str,3
import-json-value = { $stat } must be a number, or a text in quotes
# The example 10 of 12 is typed, and stays as it is.
import-date = line { $line }: { $cell } is a date; write a counter as 10 of 12
import-row-too-wide = line { $line } has { $count } cells, not a name and a value; put a roll with , or ; in quotes
# The word import is a command, and stays as it is.
import-which-character = it has several characters: { $names }. Put the name of one after import
import-seal-dice-line = I cannot read { $text }; write each stat as a name and a value, such as 力量60 or hp-1d6
import-scores = the six ability scores of { $monster } are not all there, or do not fit their modifiers
import-block-without-numbers = the stat block after { $monster } has no plain number for its armor class or hit points
import-nameless-monster = its stat block has no name above it

## These are items in a list of what was passed over.

import-skipped-column = the column { $name }
# This is a spreadsheet's sheet.
import-skipped-worksheet = the sheet { $name }
import-skipped-attack = the attack { $name }
# $part is a text from the file, such as +1d6 fire.
import-skipped-part-of-attack = { $part } on { $attack }
import-skipped-spells = the spells, as the file has no dice for them
import-skipped-weapon-traits = the weapons' traits, such as agile and deadly, which the file lacks
import-skipped-text-under-attacks = the text under the attacks
import-skipped-second-spell-dc = the second class's spell DC
import-skipped-hit-die = the hit die, as there are several
import-skipped-check-penalty = any check penalty of the armour
import-skipped-companions = the companions
import-skipped-larger-die = the larger die on { $attack }
import-skipped-earlier-value = an earlier value of { $stat }
