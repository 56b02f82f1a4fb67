(class_specifier name: (type_identifier) @class.name body: (_)) @class
(struct_specifier name: (type_identifier) @class.name body: (_)) @class

(function_definition
  type: (_)
  declarator: [
    (function_declarator
      declarator: [
        (identifier) @function.name
        (field_identifier) @function.name
        (qualified_identifier scope: (_) @function.owner name: (identifier) @function.name)
        (qualified_identifier name: (_ scope: (_) @function.owner name: (identifier) @function.name))])
    (_
      (function_declarator
        declarator: [
          (identifier) @function.name
          (field_identifier) @function.name
          (qualified_identifier scope: (_) @function.owner name: (identifier) @function.name)]))]
  body: (_)) @function

(function_definition
  !type
  declarator: (function_declarator
    declarator: [
      (identifier)
      (qualified_identifier scope: (_) @function.owner name: (identifier))])
  body: (_)) @constructor
(lambda_expression) @handler

; A lambda's parameters are only locals of the function around it.
(function_declarator
  parameters: (parameter_list
    (parameter_declaration
      declarator: [
        (identifier) @parameter
        (reference_declarator (identifier) @parameter)
        (_ declarator: [
          (identifier) @parameter
          (reference_declarator (identifier) @parameter)
          (parenthesized_declarator (_ (identifier) @parameter))
          (_ declarator: [
            (identifier) @parameter
            (parenthesized_declarator (_ (identifier) @parameter))
            (_ declarator: (identifier) @parameter)])])])))

(_ declarator: (identifier) @local)
(reference_declarator (identifier) @local)
(structured_binding_declarator (identifier) @local)

; A name is a use wherever it is a value. What is left out has no one type, and could not be listed.
([
  (binary_expression [(identifier) (field_expression) (qualified_identifier)] @use)
  (argument_list [(identifier) (field_expression) (qualified_identifier)] @use)]
  (#not-match? @use "^(std)?(::)?(cout|cerr|cin|endl|ends|flush|ws|to(upp|low)er|is(digit|space))$"))
(conditional_expression [(identifier) (field_expression) (qualified_identifier)] @use)
(assignment_expression [(identifier) (field_expression) (qualified_identifier)] @use)
(subscript_argument_list [(identifier) (field_expression) (qualified_identifier)] @use)
(parenthesized_expression [(identifier) (field_expression) (qualified_identifier)] @use)
(initializer_list [(identifier) (field_expression) (qualified_identifier)] @use)
(return_statement [(identifier) (field_expression) (qualified_identifier)] @use)
(_ argument: [(identifier) (field_expression) (qualified_identifier)] @use)
(_ value: [(identifier) (field_expression) (qualified_identifier)] @use)
(for_range_loop right: [(identifier) (field_expression)] @use)
(array_declarator size: (identifier) @use)
(field_initializer . (field_identifier) @use)

(assignment_expression left: [(identifier) (field_expression) (qualified_identifier)] @write)
(update_expression argument: [(identifier) (field_expression) (qualified_identifier)] @write)
(call_expression
  function: [
    (identifier) @call
    (field_expression field: (field_identifier) @call)
    (qualified_identifier name: (identifier) @call)])

[(string_literal) (char_literal)] @string
(number_literal) @number
(null) @null

(initializer_list
  [(identifier) (qualified_identifier) (char_literal) (string_literal) (number_literal)] @cell)
(assignment_expression
  left: [(subscript_expression) (pointer_expression)]
  right: [(identifier) (qualified_identifier) (char_literal) (string_literal) (number_literal)] @cell)
; As in `for (char& cell : row) cell = ' ';`.
(for_range_loop
  body: [
    (expression_statement (assignment_expression right: (_) @cell))
    (compound_statement . (expression_statement (assignment_expression right: (_) @cell)) .)])
((call_expression function: (_) @filler arguments: (argument_list (_) @cell .))
  (#match? @filler "(vector<.*>|string|fill|fill_n|assign|resize|push_back)$"))
((call_expression function: (identifier) @filler arguments: (argument_list . (_) . (_) @cell))
  (#any-of? @filler "memset" "strcpy"))
(init_declarator value: (argument_list (_) (_) @cell .))
(field_initializer (argument_list (_) (_) @cell .))

(assignment_expression
  left: [(subscript_expression) (pointer_expression)]
  right: [
    (binary_expression) (update_expression) (cast_expression) (parenthesized_expression)
    (call_expression)]) @numbering
((identifier) @numbering (#eq? @numbering "iota"))

(return_statement (_) @returned)
(return_statement (conditional_expression consequence: (_) @returned alternative: (_) @returned))
(return_statement (parenthesized_expression (conditional_expression consequence: (_) @returned alternative: (_) @returned)))

; The driver makes system and sleep do nothing.
([(identifier) (type_identifier)] @plays
  (#any-of? @plays
    "main" "cin" "wcin" "stdin" "scanf" "scanf_s" "fscanf" "getc" "fgetc" "gets" "fgets"
    "getline" "kbhit" "_kbhit" "GetAsyncKeyState" "GetKeyState"
    "rand" "random_device" "uniform_int_distribution" "uniform_real_distribution" "shuffle"
    "random_shuffle"))
([(identifier) (type_identifier)] @reaches-out
  (#any-of? @reaches-out
    "ifstream" "ofstream" "fstream" "remove_all" "fopen" "freopen" "unlink"
    "popen" "fork" "execl" "execlp" "execv" "execvp" "thread" "async" "pthread_create"
    "socket" "recv"))
((namespace_identifier) @reaches-out (#eq? @reaches-out "filesystem"))

; The table of calls reaches into each namespace.
(translation_unit (namespace_definition name: (_) @namespace))

; The compilers of DOS and Windows allow this.
(function_definition
  type: (primitive_type) @void-main
  declarator: (function_declarator declarator: (identifier) @main)
  (#eq? @void-main "void")
  (#eq? @main "main"))

; To wait for any key is not to play.
((_ (call_expression function: (identifier) @plays)) @around
  (#any-of? @plays "getchar" "getch" "_getch" "getche" "_getche")
  (#not-match? @around "^\\w+ *\\( *\\) *;"))

; The cells are then no numbers, although a char could hold one.
(binary_expression left: (subscript_expression) right: (char_literal) @letter-cell)

; What may be left out of a game that needs a library which is not installed.
[(preproc_include) (function_definition) (field_declaration) (using_declaration)] @omittable-part
(translation_unit (declaration) @omittable-part)
(expression_statement) @omittable-statement
[(if_statement) (for_statement) (for_range_loop) (while_statement) (switch_statement) (return_statement)] @omittable-control
(compound_statement (declaration) @omittable-statement)
(function_definition body: (compound_statement) @omittable-body)
((preproc_include path: (_) @windows) (#match? @windows "[Ww]indows\\.h"))
