; The manifest's heading replaces the package clause. Go builds a file that is named to it, whatever
; its constraints say.
(package_clause (package_identifier) @own-package) @header
(source_file (package_clause) . ";" @header)
((comment) @header (#match? @header "^//(go:build| ?[+]build) "))

; A neighbour that has a function of the same name is another solution.
(source_file
  (function_declaration name: (identifier) @definition @exclusive)
  (#not-any-of? @exclusive "init" "_"))
(source_file (method_declaration name: (field_identifier) @definition))
(source_file (type_declaration (_ name: (type_identifier) @definition)))
(source_file (const_declaration (const_spec (identifier) @definition)))

(source_file
  (var_declaration (var_spec (identifier) @definition @variable))
  (#not-eq? @variable "_"))
(source_file
  (var_declaration (var_spec_list (var_spec (identifier) @definition @variable)))
  (#not-eq? @variable "_"))

(function_declaration name: (identifier) @entry (#eq? @entry "@name@"))
(method_declaration name: (field_identifier) @method (#eq? @method "@name@"))

((selector_expression operand: (identifier) @_package field: (field_identifier) @_member) @exit
  (#eq? @_package "os")
  (#eq? @_member "Exit"))

; State can outlast a board in ways that the driver does not undo: within a package such as flag,
; through os under another name, or in the process itself. A broken tree may hide a variable.
((import_spec path: (_) @lasting)
  (#not-match? @lasting "^.(bufio|bytes|cmp|container/.*|errors|fmt|io|io/ioutil|iter|log|maps|math|math/.*|os|reflect|regexp|slices|sort|strconv|strings|sync|time|unicode|unicode/.*).$"))
((import_spec name: (_) path: (_) @lasting) (#match? @lasting "^.os.$"))
((selector_expression field: (field_identifier) @lasting)
  (#any-of? @lasting "AfterFunc" "Chdir" "Clearenv" "NewFile" "Seed" "SetOutput" "Setenv" "Unsetenv"))
(ERROR) @lasting
