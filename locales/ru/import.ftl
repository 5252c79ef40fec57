import-wanted-character = Для персонажа подойдёт PDF из D&D Beyond, заполненный бланк D&D или Call of Cthulhu, JSON из Pathbuilder или Dhole's House, электронная таблица (.xlsx или CSV) или строки вроде str: 16
import-wanted-monster = Для монстра подойдёт текст статблока D&D от имени до последнего действия или JSON из 5e-database
import-wanted-table = Для таблицы подойдёт построчный список, электронная таблица (.xlsx или CSV), Markdown или JSON из Foundry, Datasworn или SealDice
import-kind-picture = это картинка
import-kind-document = это документ текстового редактора; текст из него можно скопировать
import-kind-archive = это архив, его нужно сначала распаковать
import-kind-other-office = это таблица или документ не в формате .xlsx
import-kind-workbook = это электронная таблица
import-kind-pdf = это PDF
import-kind-pdf-without-fields = это PDF без полей, как скан или печать в PDF
import-kind-unknown-form = это PDF-бланк с незнакомыми мне полями
import-kind-web-page = это веб-страница или XML; текст можно скопировать из браузера
import-kind-link = это ссылка, а ссылок я не открываю
import-kind-configuration = это YAML или TOML
import-kind-unknown-json = это JSON незнакомого мне вида
import-kind-foundry-actor = это актёр из Foundry, а в нём только введённые данные, без итоговых значений
import-kind-dnd-beyond-json = это JSON из D&D Beyond, в нём нет итоговых значений; выбери там Manage, Export to PDF
import-kind-prose = это текст без таблицы
import-kind-no-stat-block = это не статблок с классом доспеха, хитами и шестью характеристиками
import-over-monsters = слишком много монстров, предел — { $most }
import-over-entries = слишком много особенностей и действий, предел — { $most }
import-over-entries-of-monster = слишком много особенностей и действий у одного монстра, предел — { $most }
import-over-tables = слишком много таблиц, предел — { $most }
import-over-stats = слишком много характеристик, предел — { $most }
import-over-worksheets = слишком много листов, предел — { $most }
import-over-cells = слишком много ячеек, предел — { $most }
import-over-fields = слишком много полей, предел — { $most }
import-over-parts = слишком много частей, предел — { $most }
import-over-objects = слишком много объектов, предел — { $most }
import-over-values = слишком много значений, предел — { $most }
import-over-bytes = слишком большой размер, предел — { $most } { $most ->
    [one] байт
    [few] байта
   *[many] байт
}
import-over-text-megabytes = слишком много текста, предел — { $most } МБ
import-over-markdown-megabytes = слишком много Markdown, предел — { $most } МБ
import-over-style-megabytes = слишком много стилей, предел — { $most } МБ
import-over-field-megabytes = слишком много данных в полях, предел — { $most } МБ
import-over-unpacked-megabytes = слишком большой размер после распаковки, предел — { $most } МБ
import-over-worksheet-megabytes = превышен предел в { $most } МБ, если считать каждый лист по самому большому
import-damaged = файл повреждён или защищён паролем; сохрани его заново без пароля
import-json = ошибка в JSON: { $cause }
import-markdown-rule = строка дефисов под заголовками должна иметь по ячейке на каждый заголовок
import-blank-form = бланк пуст; заполни и сохрани его, но не через печать
import-pathbuilder-number = это просто число. Для Pathbuilder открой pathbuilder2e.com/json.php?id=NUMBER и пришли текст этой страницы
import-lacks-armor-class = не хватает класса доспеха; повтори экспорт
import-lacks-hit-points = не хватает хитов; повтори экспорт
import-lacks-level = не хватает уровня; повтори экспорт
import-lacks-ability = не хватает характеристики; повтори экспорт
import-no-stats = там нет характеристик; каждая строка — это название и значение, например str,3
import-too-many-stats = персонаж может иметь до { $most } { $most ->
    [one] характеристики
    [few] характеристик
   *[many] характеристик
}
import-twice = { $name } встречается дважды; убери повтор
import-nameless = значение { $value } без названия; характеристика — это название и значение, например str,3
import-json-value = значение { $stat } должно быть числом или текстом в кавычках
import-date = строка { $line }: { $cell } — это дата; пиши счётчик как 10 of 12
import-row-too-wide = строка { $line } содержит { $count } { $count ->
    [one] ячейку
    [few] ячейки
   *[many] ячеек
}, а не название и значение; бросок с , или ; бери в кавычки
import-which-character = там несколько персонажей: { $names }. Укажи имя одного после import
import-seal-dice-line = не могу разобрать { $text }; пиши каждую характеристику как название и значение, например 力量60 или hp-1d6
import-scores = шесть характеристик монстра { $monster } указаны не все или не сходятся с модификаторами
import-block-without-numbers = статблок после монстра { $monster } не даёт класс доспеха или хиты простым числом
import-nameless-monster = над статблоком нет имени
import-skipped-column = столбец { $name }
import-skipped-worksheet = лист { $name }
import-skipped-attack = атака { $name }
import-skipped-part-of-attack = { $part } в атаке { $attack }
import-skipped-spells = заклинания (в файле нет их костей)
import-skipped-weapon-traits = дескрипторы оружия вроде agile и deadly (их нет в файле)
import-skipped-text-under-attacks = текст под атаками
import-skipped-second-spell-dc = Сл заклинаний второго класса
import-skipped-hit-die = кость хитов (их несколько)
import-skipped-check-penalty = штраф доспеха к проверкам, если он есть
import-skipped-companions = спутники
import-skipped-larger-die = увеличенная кость в атаке { $attack }
import-skipped-earlier-value = прежнее значение { $stat }
