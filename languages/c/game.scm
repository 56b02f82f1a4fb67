(function_definition
  declarator: [
    (function_declarator declarator: (identifier) @function.name parameters: (_) @parameters)
    (pointer_declarator
      declarator: [
        (function_declarator declarator: (identifier) @function.name parameters: (_) @parameters)
        (pointer_declarator
          declarator: (function_declarator
            declarator: (identifier) @function.name
            parameters: (_) @parameters))])]) @function

; A first parameter that points to the game's struct is the object, and the struct is its class.
(parameter_list
  .
  (parameter_declaration
    type: (_) @function.owner
    declarator: (pointer_declarator declarator: (identifier) @global)) @first
  (#match? @first
    "^(const )?(struct \\w+|(?!\\w*([Cc]ell|[Ss]quare|[Tt]ile))\\w*([Gg]ame|GAME|[Ss]tate|[Bb]oard|BOARD|[Gg]rid|[Tt]ic|[Cc]onnect|[Gg]omoku)\\w*)( const)? *\\* *(const )?\\w+$"))

(parameter_list
  .
  (parameter_declaration
    declarator: [
      (identifier) @parameter
      (_ declarator: [
        (identifier) @parameter
        (_ declarator: [(identifier) @parameter (_ declarator: (identifier) @parameter)])
        (parenthesized_declarator (_ declarator: (identifier) @parameter))])]) @first
  (#not-match? @first
    "^(const )?(struct \\w+|(?!\\w*([Cc]ell|[Ss]quare|[Tt]ile))\\w*([Gg]ame|GAME|[Ss]tate|[Bb]oard|BOARD|[Gg]rid|[Tt]ic|[Cc]onnect|[Gg]omoku)\\w*)( const)? *\\* *(const )?\\w+$"))

(parameter_list
  (_)
  (parameter_declaration
    declarator: [
      (identifier) @parameter
      (_ declarator: [
        (identifier) @parameter
        (_ declarator: [(identifier) @parameter (_ declarator: (identifier) @parameter)])
        (parenthesized_declarator (_ declarator: (identifier) @parameter))])]))

(_ declarator: (identifier) @local)

; A name is a use wherever it is a value. One that is called may never have been declared.
(binary_expression [(identifier) (field_expression)] @use)
(conditional_expression [(identifier) (field_expression)] @use)
(assignment_expression [(identifier) (field_expression)] @use)
(subscript_expression [(identifier) (field_expression)] @use)
(parenthesized_expression [(identifier) (field_expression)] @use)
(argument_list [(identifier) (field_expression)] @use)
(initializer_list [(identifier) (field_expression)] @use)
(return_statement [(identifier) (field_expression)] @use)
(unary_expression [(identifier) (field_expression)] @use)
(update_expression [(identifier) (field_expression)] @use @write)
(pointer_expression [(identifier) (field_expression)] @use)
(_ value: [(identifier) (field_expression)] @use)
(array_declarator size: (identifier) @use)

(assignment_expression left: [(identifier) (field_expression)] @write)
(call_expression function: (identifier) @call)

[(string_literal) (char_literal)] @string
(number_literal) @number
(null) @null

(initializer_list [(identifier) (char_literal) (string_literal) (number_literal)] @cell)
(assignment_expression
  left: [(subscript_expression) (pointer_expression)]
  right: [(identifier) (char_literal) (string_literal) (number_literal)] @cell)
(call_expression
  function: (identifier) @filler
  arguments: (argument_list . (_) . (_) @cell)
  (#any-of? @filler "memset" "strcpy"))

(assignment_expression
  left: [(subscript_expression) (pointer_expression)]
  right: [(binary_expression) (update_expression) (cast_expression) (parenthesized_expression) (call_expression)]) @numbering

(return_statement (_) @returned)
(return_statement (conditional_expression consequence: (_) @returned alternative: (_) @returned))
(return_statement (parenthesized_expression (conditional_expression consequence: (_) @returned alternative: (_) @returned)))

; The driver makes system and sleep do nothing.
((identifier) @plays (#any-of? @plays "main" "stdin"))
(call_expression
  function: (identifier) @plays
  (#any-of? @plays
    "scanf" "scanf_s" "fscanf" "getc" "fgetc" "gets" "gets_s" "fgets" "getline"
    "kbhit" "_kbhit" "GetAsyncKeyState" "GetKeyState"
    "rand" "random" "rand_r" "drand48" "arc4random" "arc4random_uniform"))
(call_expression
  function: (identifier) @reaches-out
  (#any-of? @reaches-out
    "fopen" "fopen_s" "freopen" "open" "creat" "read" "remove" "rename" "unlink" "rmdir" "mkdir"
    "popen" "fork" "execl" "execlp" "execv" "execvp" "kill" "pthread_create"
    "socket" "send" "recv" "shmget" "msgget"))

; To wait for any key is not to play.
((_ (call_expression function: (identifier) @plays)) @around
  (#any-of? @plays "getchar" "getch" "_getch" "getche" "_getche")
  (#not-match? @around "^\\w+ *\\( *\\) *;"))

; The cells are then no numbers, although a char could hold one.
(binary_expression left: (subscript_expression) right: (char_literal) @letter-cell)

; What may be left out of a game that needs a library which is not installed.
[(preproc_include) (function_definition) (field_declaration)] @omittable-part
(translation_unit (declaration) @omittable-part)
(expression_statement) @omittable-statement
[(if_statement) (for_statement) (while_statement) (switch_statement) (return_statement)] @omittable-control
(compound_statement (declaration) @omittable-statement)
(function_definition body: (compound_statement) @omittable-body)
((preproc_include path: (_) @windows) (#match? @windows "[Ww]indows\\.h"))
